package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Audience;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;

/** Where every piece and every unit of goods lies. Each is in exactly one place. */
final class Custody {
    record Stock(String good, Place place, int amount) {}

    private static final class Spot extends Source {
        Pile pile;

        Spot(Pile pile) {
            this.pile = pile;
        }
    }

    /** The places of one kind that hold a piece, in order. */
    private static final class Kind extends Source {
        @Nullable
        List<Place> places;
    }

    private final Memory memory;
    private final Index<Spot> spots = new Index<>(128);
    private final Index<Good> goods = new Index<>(32);

    private final Map<String, Kind> kinds = new HashMap<>();

    private int moves;

    Custody(Memory memory, List<Pile> storedPiles, List<Stock> storedGoods) {
        this.memory = memory;
        for (Pile pile : storedPiles) spots.put(pile.place.kind(), pile.place.key(), new Spot(pile));
        for (Stock stock : storedGoods) add(stock.good(), stock.place(), stock.amount());
    }

    Pile pile(Place place) {
        Spot spot = spot(place);
        memory.read(spot);
        return spot.pile;
    }

    Good good(String id) {
        Good good = goods.get(id);
        if (good == null) good = goods.put(id, "", new Good(id));
        memory.read(good);
        return good;
    }

    /** Rises whenever a piece or a good is taken or put down. */
    int moves() {
        return moves;
    }

    /** In order. */
    List<Place> places(String id) {
        Kind kind = kinds.computeIfAbsent(id, key -> new Kind());
        memory.read(kind);
        if (kind.places != null) return kind.places;
        List<Place> places = new ArrayList<>();
        for (Spot spot : spots.values()) {
            if (!spot.pile.faces.isEmpty() && spot.pile.place.kind().equals(id)) places.add(spot.pile.place);
        }
        Collections.sort(places);
        kind.places = places;
        return places;
    }

    void add(String id, Place place, int amount) {
        if (amount == 0) return;
        moves++;
        Good good = good(id);
        good.add(place, amount);
        memory.changed(good);
    }

    void put(Piece piece, Place place, boolean onTop) {
        moves++;
        change(place, slots -> slots.add(onTop ? 0 : slots.size(), new Pile.Slot(piece, null)));
    }

    void take(Piece piece, Place place) {
        int index = pile(place).indexOf(piece);
        moves++;
        change(place, slots -> slots.remove(index));
    }

    void show(Piece piece, Place place, Audience audience) {
        int index = pile(place).indexOf(piece);
        change(place, slots -> {
            Audience before = slots.get(index).shown();
            slots.set(index, new Pile.Slot(piece, before == null ? audience : before.and(audience)));
        });
    }

    void shuffle(Place place, Chance chance) {
        change(place, slots -> {
            for (int i = slots.size() - 1; i >= 0; i--) {
                Collections.swap(slots, i, chance.next(i + 1));
                slots.set(i, new Pile.Slot(slots.get(i).piece(), null));
            }
        });
    }

    Inventory inventory() {
        Map<Piece, Integer> pieces = new HashMap<>(256);
        for (Spot spot : spots.values()) {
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
        for (Spot spot : spots.values()) sum += spot.pile.hash();
        for (Good good : goods.values()) {
            long id = Hash.mix(0, good.id);
            for (int i = 0; i < good.size(); i++) sum += Hash.mix(Hash.mix(id, good.place(i)), good.amount(i));
        }
        return sum;
    }

    List<Pile> storedPiles() {
        List<Pile> stored = new ArrayList<>();
        for (Spot spot : spots.values()) {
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
        Spot spot = spots.get(place.kind(), place.key());
        return spot != null ? spot : spots.put(place.kind(), place.key(), new Spot(new Pile(place, List.of())));
    }

    private void change(Place place, Consumer<List<Pile.Slot>> change) {
        Spot spot = spot(place);
        boolean wasEmpty = spot.pile.slots.isEmpty();
        spot.pile = spot.pile.changed(change);
        memory.changed(spot);
        Kind kind = wasEmpty == spot.pile.slots.isEmpty() ? null : kinds.get(place.kind());
        if (kind == null) return;
        kind.places = null;
        memory.changed(kind);
    }
}
