package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Few;
import org.sietch.kernel.Index;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;

/** Where every piece and every unit of goods lies. Each is in exactly one place. */
final class Custody {
    record Stock(String good, Place place, int amount) {}

    static final class Spot extends Source {
        final Kind kind;
        Pile pile;

        Spot(Kind kind, Pile pile) {
            this.kind = kind;
            this.pile = pile;
        }
    }

    /** The places of one kind. As a source, it stands for which of them hold a piece. */
    static final class Kind extends Source {
        /** Looked up when it is first needed. */
        @Nullable
        PlaceKind declared;

        private final Index<Spot> spots = new Index<>(2);
        private @Nullable List<Place> occupied;
    }

    private final Memory memory;

    private final Index<Good> goods = new Index<>(32);

    private final Index<Kind> kinds = new Index<>(64);

    private int moves;

    Custody(Memory memory, List<Pile> storedPiles, List<Stock> storedGoods) {
        this.memory = memory;
        for (Pile pile : storedPiles) spot(pile.place).pile = pile;
        for (Stock stock : storedGoods) add(stock.good(), stock.place(), stock.amount());
    }

    Spot read(Place place) {
        Spot spot = spot(place);
        memory.read(spot);
        return spot;
    }

    Good good(String id) {
        Good good = goods.get(id);
        if (good == null) good = goods.put(id, new Good(id));
        memory.read(good);
        return good;
    }

    /** Rises whenever a piece or a good is taken or put down. */
    int moves() {
        return moves;
    }

    /** In order. */
    List<Place> places(String id) {
        Kind kind = kind(id);
        memory.read(kind);
        if (kind.occupied == null)
            kind.occupied = Few.from(kind.spots.values())
                    .filter(spot -> !spot.pile.faces.isEmpty())
                    .map(spot -> spot.pile.place)
                    .sorted(Comparator.naturalOrder());
        return kind.occupied;
    }

    void add(String id, Place place, int amount) {
        if (amount == 0) return;
        moves++;
        Good good = good(id);
        good.add(place, amount);
        memory.changed(good);
    }

    void put(Piece piece, Place place, boolean onTop) {
        Spot spot = spot(place);
        moves++;
        change(spot, spot.pile.with(onTop ? 0 : spot.pile.slots.size(), new Pile.Slot(piece, null)));
    }

    void take(Piece piece, Place place) {
        Spot spot = spot(place);
        int index = spot.pile.indexOf(piece);
        moves++;
        change(spot, spot.pile.without(index));
    }

    void show(Piece piece, Place place, Audience audience) {
        Spot spot = spot(place);
        int index = spot.pile.indexOf(piece);
        Audience before = spot.pile.slots.get(index).shown();
        change(
                spot,
                spot.pile
                        .without(index)
                        .with(index, new Pile.Slot(piece, before == null ? audience : before.and(audience))));
    }

    void shuffle(Place place, Chance chance) {
        Spot spot = spot(place);
        List<Pile.Slot> slots = new ArrayList<>(spot.pile.faces.map(piece -> new Pile.Slot(piece, null)));
        for (int i = slots.size() - 1; i >= 0; i--) Collections.swap(slots, i, chance.next(i + 1));
        change(spot, new Pile(place, slots));
    }

    Inventory inventory() {
        Map<Piece, Integer> pieces = new HashMap<>(256);
        for (Spot spot : spots()) {
            for (Piece piece : spot.pile.faces) pieces.merge(piece, 1, Integer::sum);
        }
        Map<String, Integer> totals = new HashMap<>();
        goods.values().forEach(good -> {
            int total = 0;
            for (int i = 0; i < good.size(); i++) total += good.amount(i);
            if (total != 0) totals.put(good.id, total);
        });
        return new Inventory(pieces, totals);
    }

    /** A sum, so that the order in which they came plays no part. */
    long hash() {
        long sum = 0;
        for (Spot spot : spots()) sum += spot.pile.hash();
        for (Good good : goods.values()) {
            long id = Hash.mix(0, good.id);
            for (int i = 0; i < good.size(); i++) sum += Hash.mix(Hash.mix(id, good.place(i)), good.amount(i));
        }
        return sum;
    }

    List<Pile> storedPiles() {
        List<Pile> stored = new ArrayList<>();
        for (Spot spot : spots()) {
            if (!spot.pile.slots.isEmpty()) stored.add(spot.pile);
        }
        stored.sort(Comparator.comparing(pile -> pile.place));
        return stored;
    }

    List<Stock> storedGoods() {
        List<Stock> stored = new ArrayList<>();
        goods.values().stream().sorted(Comparator.comparing(good -> good.id)).forEach(good -> {
            for (int i = 0; i < good.size(); i++) stored.add(new Stock(good.id, good.place(i), good.amount(i)));
        });
        return stored;
    }

    /** An empty place gets one too, since an answer may depend on its being empty. */
    private Spot spot(Place place) {
        Kind kind = kind(place.kind());
        Spot spot = kind.spots.get(place.key());
        return spot != null ? spot : kind.spots.put(place.key(), new Spot(kind, new Pile(place, Few.of())));
    }

    private Kind kind(String id) {
        Kind kind = kinds.get(id);
        return kind != null ? kind : kinds.put(id, new Kind());
    }

    private List<Spot> spots() {
        List<Spot> all = new ArrayList<>(64);
        for (Kind kind : kinds.values()) all.addAll(kind.spots.values());
        return all;
    }

    private void change(Spot spot, Pile pile) {
        boolean wasEmpty = spot.pile.slots.isEmpty();
        spot.pile = pile;
        memory.changed(spot);
        if (wasEmpty == pile.slots.isEmpty()) return;
        spot.kind.occupied = null;
        memory.changed(spot.kind);
    }
}
