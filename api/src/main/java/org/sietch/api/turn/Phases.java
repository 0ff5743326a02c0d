package org.sietch.api.turn;

import java.util.List;
import org.sietch.api.content.Faction;
import org.sietch.kernel.Seat;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Query;

/** The ids of the phases, and the moments of those that have no vocabulary of their own. */
public final class Phases {
    public static final String SETUP = "setup";
    public static final String STORM = "storm";
    public static final String BLOW = "blow";
    public static final String CHARITY = "charity";
    public static final String BIDDING = "bidding";
    public static final String REVIVAL = "revival";
    public static final String SHIPMENT = "shipment";
    public static final String BATTLE = "battle";
    public static final String COLLECTION = "collection";
    public static final String MENTAT = "mentat";

    public static final int LAST_TURN = 10;

    /** The steps of setup (SETUP-7, SETUP-12). */
    public enum SetupStep {
        POSITIONS,
        PREDICTION,
        /** The cards, if {@link Phases#CARDS_FIRST} says so. */
        EARLY_CARDS,
        BEFORE_TRAITORS,
        TRAITORS,
        AFTER_TRAITORS,
        SPICE,
        FIXED_FORCES,
        SPLIT_FORCES,
        LATE_FORCES,
        LAST_FORCES,
        CARDS
    }

    public static final Event<String> SETTING_UP = Event.named("setting-up", SetupStep.class);

    /** The starting forces that the general rules place for a seat. */
    public static final Query<Seat, List<Faction.Start>> START = Query.perSeat("start", List.of());

    /** Whether the starting cards are dealt before the traitors. The context is the phase. */
    public static final Query<String, Boolean> CARDS_FIRST = Query.named("cards-first", false);

    /** Before the starting cards are dealt. A reaction may deal some of them its own way. Carries the phase. */
    public static final Event<String> DEALING = Event.named("dealing-starting-cards");

    private Phases() {}
}
