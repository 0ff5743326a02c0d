package org.sietch.api.forces;

import java.util.List;
import org.sietch.api.board.Territory;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.hook.Event;

/**
 * Forces that have just come to a location.
 *
 * @param group what came, as it now stands there
 */
public record Arrival(Entry entry, List<Stack> group, boolean offPlanet) {
    /** Reactions to an arrival run in this order. */
    public enum Reaction {
        /** Losses on the way in. */
        TOLL,
        /** The arriving forces become fighters or advisors. */
        STANCE,
        /** Forces that were there change their stance. */
        INTRUSION,
        /** Another faction sends forces along. */
        ACCOMPANY,
        /** Tokens that lie in wait. */
        TOKENS,
        /** The arrival of those who came along. */
        FOLLOWERS
    }

    /** Fired the moment the forces are put down, before the game can pause. Reactions must not ask anything. */
    public static final Event<Arrival> PLACED = Event.named("placed");

    /** Forces have come to a location, by any means that sets off reactions. */
    public static final Event<Arrival> ARRIVED = Event.named("arrived", Reaction.class);

    /** Ends once every reaction to an arrival is over. */
    public static final Lifetime LIFETIME = new Lifetime("arrival");

    /** Whose forces they are. */
    public Seat seat() {
        return entry.seat();
    }

    /** Where they now stand. */
    public Territory territory() {
        return entry.to().territory();
    }

    /** Whether anything came from outside the territory. */
    public boolean entered() {
        return !group.isEmpty() && !territory().equals(entry.from());
    }
}
