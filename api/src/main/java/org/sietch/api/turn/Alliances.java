package org.sietch.api.turn;

import java.util.List;
import java.util.Optional;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Query;

/** Who is allied with whom. All of it is public. */
public final class Alliances {
    /** Kept about each of two allies. */
    public static final Fact<Seat> ALLY = Fact.of("ally", Seat.class, Lifetime.GAME);

    /** Set for the rest of a phase in which there has been a Nexus. */
    public static final Fact<Boolean> NEXUS_HELD = Fact.flag("nexus-held", Lifetime.PHASE);

    /** Carries the two new allies. */
    public static final Event<List<Seat>> FORMED = Event.named("alliance-formed");

    /** Carries the two former allies. */
    public static final Event<List<Seat>> BROKEN = Event.named("alliance-broken");

    /** Whether two seats may become allies, whatever alliances they have now. Public facts only. */
    public static final Query<List<Seat>, Boolean> PERMITTED = Query.named("alliance-permitted", true);

    private Alliances() {}

    /** Allies two seats, after ending any alliance of either. */
    public static void form(Game game, Seat one, Seat other) {
        dissolve(game, one);
        dissolve(game, other);
        game.set(ALLY.about(one), other);
        game.set(ALLY.about(other), one);
        game.tell("nexus.formed", one, other);
        game.fire(FORMED, Few.of(one, other));
    }

    /** Ends a seat's alliance, if it has one. */
    public static void dissolve(Game game, Seat seat) {
        allyOf(game, seat).ifPresent(ally -> {
            game.clear(ALLY.about(seat));
            game.clear(ALLY.about(ally));
            game.tell("nexus.broken", seat, ally);
            game.fire(BROKEN, Few.of(seat, ally));
        });
    }

    /** A seat's ally, if it has one. */
    public static Optional<Seat> allyOf(Table table, Seat seat) {
        return table.get(ALLY.about(seat));
    }

    /** Whether two seats are allies. */
    public static boolean allied(Table table, Seat one, Seat other) {
        return other.equals(allyOf(table, one).orElse(null));
    }

    /** A seat and its ally, if it has one. */
    public static List<Seat> side(Table table, Seat seat) {
        Optional<Seat> ally = allyOf(table, seat);
        return ally.isPresent() ? Few.of(seat, ally.get()) : Few.of(seat);
    }

    /** The audience of a secret that a seat shares with its ally. */
    public static Audience between(Table table, Seat seat) {
        return new Audience(false, side(table, seat));
    }

    /** Every other seat, allied or not, in storm order. */
    public static List<Seat> others(Table table, Seat seat) {
        return Few.from(table.seats()).without(seat);
    }
}
