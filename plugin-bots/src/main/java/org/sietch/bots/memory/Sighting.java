package org.sietch.bots.memory;

import java.util.List;
import org.sietch.api.content.Card;

/**
 * What is known of a hand.
 *
 * @param unknown how many other cards it has
 * @param mayStrike how many of those may be weapons. The rest stayed in hand through a battle fought without one.
 * @param mayGuard the same for defenses
 */
public record Sighting(List<Card> known, int unknown, int mayStrike, int mayGuard) {
    /** A hand of which only the size is known. */
    public static Sighting ofSize(int size) {
        return new Sighting(List.of(), size, size, size);
    }
}
