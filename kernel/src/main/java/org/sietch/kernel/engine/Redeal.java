package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;

/** Mixes the pieces and goods that a viewer cannot see, within the pools that their place kinds declare. */
final class Redeal {
    private static final int MOST_GOODS_SHIFTED = 4;

    private final Ruleset rules;
    private final Table seen;
    private final @Nullable Seat viewer;
    private final Predicate<String> mixed;
    private final RandomGenerator random;

    Redeal(Reader truth, @Nullable Seat viewer, Predicate<String> mixed, RandomGenerator random) {
        this.mixed = mixed;
        rules = truth.state.rules;
        seen = truth.seenBy(viewer);
        this.viewer = viewer;
        this.random = random;
    }

    Snapshot of(Snapshot snapshot) {
        return snapshot.withCustody(pieces(snapshot.piles()), goods(snapshot.goods()));
    }

    private List<Pile> pieces(List<Pile> piles) {
        Map<String, List<Piece>> pools = new HashMap<>();
        for (Pile pile : piles) {
            for (Pile.Slot slot : pile.slots) {
                poolOf(pile.place, slot)
                        .ifPresent(pool -> pools.computeIfAbsent(pool, key -> new ArrayList<>())
                                .add(slot.piece()));
            }
        }
        List<Pile> dealt = new ArrayList<>();
        for (Pile pile : piles) {
            List<Pile.Slot> slots = new ArrayList<>();
            for (Pile.Slot slot : pile.slots) {
                List<Piece> pool = poolOf(pile.place, slot).map(pools::get).orElse(null);
                slots.add(pool == null ? slot : new Pile.Slot(pool.remove(random.nextInt(pool.size())), slot.shown()));
            }
            dealt.add(new Pile(pile.place, slots));
        }
        return dealt;
    }

    /** Each hidden amount gains or loses a little, and a bottomless place of its pool makes up the difference. */
    private List<Custody.Stock> goods(List<Custody.Stock> stocks) {
        List<Custody.Stock> dealt = new ArrayList<>(stocks);
        for (Custody.Stock bank : stocks) {
            Optional<String> pool = poolOf(bank.place());
            if (pool.isEmpty() || !rules.kindOf(bank.place()).bottomless()) continue;
            for (Custody.Stock stock : stocks) {
                if (stock.equals(bank)
                        || !stock.good().equals(bank.good())
                        || !poolOf(stock.place()).equals(pool)) continue;
                int shift = Math.max(-stock.amount(), random.nextInt(-MOST_GOODS_SHIFTED, MOST_GOODS_SHIFTED + 1));
                dealt.add(new Custody.Stock(stock.good(), stock.place(), shift));
                dealt.add(new Custody.Stock(bank.good(), bank.place(), -shift));
            }
        }
        return dealt;
    }

    private Optional<String> poolOf(Place place, Pile.Slot slot) {
        if (slot.shown() != null && slot.shown().includes(viewer)) return Optional.empty();
        return poolOf(place).map(pool -> pool + "/" + slot.piece().type());
    }

    private Optional<String> poolOf(Place place) {
        return seen.exposure(place) == Exposure.OPEN
                ? Optional.empty()
                : Optional.ofNullable(rules.kindOf(place).pool()).filter(mixed);
    }
}
