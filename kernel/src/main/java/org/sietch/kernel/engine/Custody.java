package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Audience;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;

/** Where every piece and every unit of goods lies. Each is in exactly one place. */
final class Custody {
    /** A piece, and who has been shown it where it lies. */
    record Slot(Piece piece, @Nullable Audience shown) {}

    record Pile(Place place, List<Slot> slots) {}

    record Stock(String good, Place place, int amount) {}

    private final SortedMap<Place, List<Slot>> piles = new TreeMap<>();
    /** The same lists, since most reads need no order. */
    private final Map<Place, List<Slot>> index = new HashMap<>(256);

    private final Map<String, SortedMap<Place, Integer>> goods = new HashMap<>();
    private int moves;

    Custody(List<Pile> storedPiles, List<Stock> storedGoods) {
        storedPiles.forEach(pile -> piles.put(pile.place(), new ArrayList<>(pile.slots())));
        index.putAll(piles);
        storedGoods.forEach(stock -> add(stock.good(), stock.place(), stock.amount()));
    }

    List<Slot> slots(Place place) {
        return index.getOrDefault(place, List.of());
    }

    /** Rises whenever a piece or a good is taken or put down. */
    int moves() {
        return moves;
    }

    Set<Place> places(String kind) {
        return piles.subMap(new Place(kind, ""), new Place(kind + Character.MIN_VALUE, ""))
                .keySet();
    }

    Map<Place, Integer> holdings(String good) {
        Map<Place, Integer> holdings = goods.get(good);
        return holdings == null ? Map.of() : Collections.unmodifiableMap(holdings);
    }

    int count(Place place, String good) {
        Map<Place, Integer> holdings = goods.get(good);
        Integer count = holdings == null ? null : holdings.get(place);
        return count == null ? 0 : count;
    }

    void add(String good, Place place, int amount) {
        if (amount == 0) return;
        moves++;
        goods.computeIfAbsent(good, key -> new TreeMap<>())
                .merge(place, amount, (old, more) -> old + more == 0 ? null : old + more);
    }

    void put(Piece piece, Place place, boolean onTop) {
        List<Slot> slots = piles.computeIfAbsent(place, key -> new ArrayList<>());
        index.put(place, slots);
        moves++;
        slots.add(onTop ? 0 : slots.size(), new Slot(piece, null));
    }

    void take(Piece piece, Place place) {
        slots(place).remove(indexOf(piece, place));
        moves++;
        if (!slots(place).isEmpty()) return;
        piles.remove(place);
        index.remove(place);
    }

    void show(Piece piece, Place place, Audience audience) {
        int index = indexOf(piece, place);
        Audience before = slots(place).get(index).shown();
        slots(place).set(index, new Slot(piece, before == null ? audience : before.and(audience)));
    }

    void shuffle(Place place, Chance chance) {
        List<Slot> slots = slots(place);
        for (int i = slots.size() - 1; i >= 0; i--) {
            Collections.swap(slots, i, chance.next(i + 1));
            slots.set(i, new Slot(slots.get(i).piece(), null));
        }
    }

    Inventory inventory() {
        Map<Piece, Integer> pieces = new HashMap<>(256);
        for (List<Slot> slots : piles.values()) {
            for (Slot slot : slots) pieces.merge(slot.piece(), 1, Integer::sum);
        }
        Map<String, Integer> totals = new HashMap<>();
        goods.forEach((good, holdings) -> {
            int total = 0;
            for (int amount : holdings.values()) total += amount;
            if (total != 0) totals.put(good, total);
        });
        return new Inventory(pieces, totals);
    }

    List<Pile> storedPiles() {
        List<Pile> stored = new ArrayList<>();
        piles.forEach((place, slots) -> stored.add(new Pile(place, List.copyOf(slots))));
        return stored;
    }

    List<Stock> storedGoods() {
        List<Stock> stored = new ArrayList<>();
        new TreeMap<>(goods)
                .forEach((good, holdings) ->
                        holdings.forEach((place, amount) -> stored.add(new Stock(good, place, amount))));
        return stored;
    }

    private int indexOf(Piece piece, Place place) {
        List<Slot> slots = slots(place);
        for (int i = 0; i < slots.size(); i++) {
            if (slots.get(i).piece().equals(piece)) return i;
        }
        throw new Misplaced("That " + piece.type() + " is not in " + place);
    }
}
