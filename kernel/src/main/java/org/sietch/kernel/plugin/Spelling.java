package org.sietch.kernel.plugin;

import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds what a misspelt name was meant to be. */
public final class Spelling {
    private Spelling() {}

    /** The valid name that the fewest edits lead to. Of equally near ones it is the first in the alphabet. */
    public static Optional<String> nearest(String wrong, Collection<String> valid) {
        return valid.stream()
                .min(Comparator.<String>comparingInt(name -> distance(wrong, name))
                        .thenComparing(name -> name));
    }

    /** A sentence that offers the nearest name, with a space before it, or nothing if there are no valid names. */
    public static String hint(String wrong, Collection<String> valid) {
        return nearest(wrong, valid)
                .map(name -> " The nearest is \"" + name + "\".")
                .orElse("");
    }

    /** How many letters must be added, dropped or changed to turn one name into the other, whatever their case. */
    public static int distance(String one, String other) {
        int[] row = IntStream.rangeClosed(0, other.length()).toArray();
        for (int i = 0; i < one.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < other.length(); j++) {
                int changed = diagonal + (one.regionMatches(true, i, other, j, 1) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(changed, Math.min(row[j], diagonal) + 1);
            }
        }
        return row[other.length()];
    }
}
