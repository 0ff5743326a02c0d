package org.sietch.api.turn;

import java.util.List;
import java.util.Optional;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Event;

/** Who is allied with whom. All of it is public. */
public final class Alliances {
    public static final Fact<Seat> ALLY = Fact.of("ally", Seat.class, Lifetime.GAME);

    /** Set for the rest of a phase in which there has been a Nexus. */
    public static final Fact<Boolean> NEXUS_HELD = Fact.flag("nexus-held", Lifetime.PHASE);

    /** Carries the two new allies. */
    public static final Event<List<Seat>> FORMED = Event.named("alliance-formed");

    private Alliances() {}

    public static Optional<Seat> allyOf(Table table, Seat seat) {
        return table.get(ALLY.about(seat));
    }

    public static boolean allied(Table table, Seat one, Seat other) {
        return allyOf(table, one).filter(other::equals).isPresent();
    }

    /** A seat and its ally, if it has one. */
    public static List<Seat> side(Table table, Seat seat) {
        return allyOf(table, seat).map(ally -> List.of(seat, ally)).orElse(List.of(seat));
    }

    /** The audience of a secret that a seat shares with its ally. */
    public static Audience between(Table table, Seat seat) {
        return new Audience(false, side(table, seat));
    }

    public static List<Seat> others(Table table, Seat seat) {
        return table.seats().stream().filter(other -> !other.equals(seat)).toList();
    }
}
