package org.sietch.api.desert;

import java.util.List;
import java.util.function.Predicate;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Offer;
import org.sietch.kernel.hook.Query;

/** The storm. */
public final class Storm {
    /** The sector in which it stands. */
    public static final Fact<Integer> SECTOR = Fact.of("storm", Integer.class, Lifetime.GAME);

    /** This turn's distance, once it is public. */
    public static final Fact<Integer> DISTANCE = Fact.of("storm-distance", Integer.class, Lifetime.PHASE);

    /** The two seats that dial next (STORM-4). */
    public static final Fact<List<Seat>> DIALERS = Fact.listOf("storm-dialers", Seat.class, Lifetime.GAME);

    /** The dials are about to be set on the turn it carries. A guard may set {@link #DISTANCE} in their place. */
    public static final Event<Integer> DIALING = Event.named("storm-dialing");

    /** What may be played once the distance is known (STORM-7). The context is the distance. */
    public static final Offer<Integer> RESPONSES = Offer.named("storm-responses");

    /** Set when a card has named this turn's distance. */
    public static final Fact<Boolean> CONTROLLED = Fact.flag("storm-controlled", Lifetime.PHASE);

    /** From turn 2, once every card has been played. A reaction may still change {@link #DISTANCE}. Carries the turn. */
    public static final Event<Integer> ABOUT_TO_MOVE = Event.named("storm-about-to-move");

    /** The storm has moved, and is about to destroy the forces in the locations that pass the test it carries. */
    public static final Event<Predicate<Location>> STRIKING = Event.named("storm-striking");

    /** Whether the storm spares the forces in a territory. */
    public static final Query<Territory, Boolean> SHELTERED = Query.named("sheltered", false);

    private Storm() {}

    /** The value of {@link #SECTOR}. */
    public static int sector(Table table) {
        return table.get(SECTOR).orElseThrow();
    }

    /** Whether it stands over a location, or over its anchor. Shelter makes no difference. */
    public static boolean covers(Table table, Location location) {
        int sector = location.sector() != Location.NO_SECTOR
                ? location.sector()
                : Board.of(table).sector(location);
        return sector == sector(table);
    }
}
