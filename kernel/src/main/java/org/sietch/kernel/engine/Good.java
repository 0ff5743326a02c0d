package org.sietch.kernel.engine;

import java.util.Arrays;
import org.sietch.kernel.custody.Place;

/** Where the units of one good lie. Its places are few, and are kept in order. */
final class Good extends Source {
    final String id;
    private Place[] places = new Place[8];
    private int[] hashes = new int[8];
    private int[] amounts = new int[8];
    private int size;

    Good(String id) {
        this.id = id;
    }

    int size() {
        return size;
    }

    Place place(int index) {
        return places[index];
    }

    int amount(int index) {
        return amounts[index];
    }

    int count(Place place) {
        int index = indexOf(place);
        return index < 0 ? 0 : amounts[index];
    }

    void add(Place place, int amount) {
        int index = indexOf(place);
        if (index < 0) index = insert(place);
        amounts[index] += amount;
        if (amounts[index] == 0) shift(index + 1, index);
    }

    private int indexOf(Place place) {
        int hash = place.hashCode();
        for (int i = 0; i < size; i++) {
            if (hashes[i] == hash && places[i].equals(place)) return i;
        }
        return -1;
    }

    private int insert(Place place) {
        if (size == places.length) {
            places = Arrays.copyOf(places, size * 2);
            hashes = Arrays.copyOf(hashes, size * 2);
            amounts = Arrays.copyOf(amounts, size * 2);
        }
        int index = size;
        while (index > 0 && places[index - 1].compareTo(place) > 0) index--;
        shift(index, index + 1);
        places[index] = place;
        hashes[index] = place.hashCode();
        amounts[index] = 0;
        return index;
    }

    /** Moves the entries from one index on to another. */
    private void shift(int from, int to) {
        System.arraycopy(places, from, places, to, size - from);
        System.arraycopy(hashes, from, hashes, to, size - from);
        System.arraycopy(amounts, from, amounts, to, size - from);
        size += to - from;
    }
}
