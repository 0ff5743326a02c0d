package org.sietch.api.turn;

import java.util.List;
import org.sietch.api.content.Faction;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Query;

/** The ids of the phases, and the moments of those that have no vocabulary of their own. */
public final class Phases {
    /** Played once, before turn 1. */
    public static final String SETUP = "setup";

    /** The storm moves. */
    public static final String STORM = "storm";

    /** Spice Blow, and any Nexus. */
    public static final String BLOW = "blow";

    /** The poor claim spice. */
    public static final String CHARITY = "charity";

    /** Treachery cards are sold. */
    public static final String BIDDING = "bidding";

    /** Forces and leaders return from the Tanks. */
    public static final String REVIVAL = "revival";

    /** Shipment and Movement. */
    public static final String SHIPMENT = "shipment";

    /** Battles are fought. */
    public static final String BATTLE = "battle";

    /** Spice Collection. */
    public static final String COLLECTION = "collection";

    /** The Mentat Pause, in which victory is checked. */
    public static final String MENTAT = "mentat";

    /** A game ends after this turn at the latest. */
    public static final int LAST_TURN = 10;

    /** The steps of setup (SETUP-7, SETUP-12). */
    public enum SetupStep {
        /** Seats take their player circles. */
        POSITIONS,
        /** Secret choices that are made before anything is dealt. */
        PREDICTION,
        /** The cards, if {@link Phases#CARDS_FIRST} says so. */
        EARLY_CARDS,
        /** The traitor deck is still whole. */
        BEFORE_TRAITORS,
        /** Traitors are dealt and kept. */
        TRAITORS,
        /** The traitors that nobody kept are back in their deck. */
        AFTER_TRAITORS,
        /** Starting spice. */
        SPICE,
        /** Forces that start in one territory. */
        FIXED_FORCES,
        /** Forces that their player splits among several. */
        SPLIT_FORCES,
        /** Forces that are placed knowing those. */
        LATE_FORCES,
        /** Forces that are placed after all others. */
        LAST_FORCES,
        /** The starting cards, unless they came early. */
        CARDS
    }

    /** The whole of setup. Carries the phase. */
    public static final Event<String> SETTING_UP = Event.named("setting-up", SetupStep.class);

    /** The starting forces that the general rules place for a seat. */
    public static final Query<Seat, List<Faction.Start>> START = Query.perSeat("start", Few.of());

    /** Whether the starting cards are dealt before the traitors. The context is the phase. */
    public static final Query<String, Boolean> CARDS_FIRST = Query.named("cards-first", false);

    /** Before the starting cards are dealt. A reaction may deal some of them its own way. Carries the phase. */
    public static final Event<String> DEALING = Event.named("dealing-starting-cards");

    private Phases() {}

    /** The turn after which this game ends at the latest: {@link #LAST_TURN}, unless its room chose an earlier one. */
    public static int lastTurn(Table table) {
        Integer limit = table.setup().turnLimit();
        return limit == null ? LAST_TURN : Math.min(limit, LAST_TURN);
    }
}
