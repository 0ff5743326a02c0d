package org.sietch.api.battle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Holding;
import org.sietch.api.content.Card;
import org.sietch.api.content.ForceKind;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Offer;
import org.sietch.kernel.hook.Query;

/** The steps of a battle (BATTLE-6), and the queries that decide it. */
public interface Battles {
    /** Ends with the battle. */
    Lifetime LIFETIME = new Lifetime("battle");

    /** The steps before plans are sealed. */
    enum Preparation {
        CARDS,
        STRENGTH,
        SUPPORT,
        LATE_STRENGTH,
        COMMAND,
        QUESTION,
        INSPECTION
    }

    Event<Battle> PREPARING = Event.named("preparing", Preparation.class);

    /** A side has sealed its plan. Reactions must show nothing. */
    Event<Side> SEALED = Event.named("plan-sealed");

    /** The steps between the reveal and traitor calls. */
    enum Revelation {
        MARKERS,
        AMENDMENTS,
        WEAPON_CHOICES,
        LAST_CHOICES
    }

    Event<Battle> REVEALED = Event.named("plans-revealed", Revelation.class);

    /** The steps after losses and discards. */
    enum Aftermath {
/** The map has settled, and nothing else has followed yet. */
 SETTLED,
/** Spice is taken from the territory. */
PLUNDER,
REWARDS,
INCOME,
/** The spice paid for support reaches its payees. */
PAYOUT,
/** The winner takes something from the loser. */
TROPHY,
ASSASSINATION,
CAPTURE, RELEASE, INSPECTION,
/** Another faction's forces take the winner's place. */
REPLACEMENT,
REINFORCEMENT,
LAST
    }

    Event<Result> CONCLUDED = Event.named("battle-concluded", Aftermath.class);

    /** How many forces of each kind a side may dial, as far as the table knows. */
    Query<Side, Map<ForceKind, Integer>> POOL = Query.about("pool", Side::seat, Map.of());

    /** Worth is settled in this order. */
    enum Worth {
        BASE,
        ELITE,
        SUPPORT
    }

    Query<Side, List<Troop>> TROOPS = Query.about("troops", Worth.class, Side::seat, List.of());

    /** Leaders that may join the side's leader in its plan. */
    Query<Side, List<Piece>> COMPANIONS = Query.about("companions", Side::seat, List.of());

    Query<Side, List<PlanRule>> PLAN_RULES = Query.about("plan-rules", Side::seat, List.of());

    /** What a side should know while it plans. */
    Query<Side, List<Text>> PLAN_NOTES = Query.about("plan-notes", Side::seat, List.of());

    /** The elements of a side's plan that foresight may learn. Public facts only. */
    Query<Side, List<Plan.Element>> ASKABLE = Query.about("askable", Side::seat, List.of(Plan.Element.values()));

    /** Who is asked whether they call, on behalf of this side, the opposing leader as a traitor. Public facts only. */
    Query<Side, List<Seat>> CALLERS = Query.about("traitor-callers", Side::seat, List.of());

    /** What else a seat may do while it is asked about a traitor. It is then asked again. */
    Offer<Side> BEFORE_CALLING = Offer.named("before-calling");

    /** A traitor call for a side, by itself or by another seat. */
    record Call(Side side, Seat caller, Piece card) {}

    /** Once all calls are known. A guard may void one. */
    Event<Call> CALL = Event.named("traitor-call");

    /** A side that lost to a winner is about to discard its plan. What a reaction adds to {@link #KEPT} is spared. */
    Event<Side> DEFEATED = Event.named("defeated");

    /** The weapon that a side really strikes with. */
    Query<Side, Optional<Card>> WEAPON = Query.about("weapon", Side::seat, Optional.empty());

    /** Whether whatever fills a side's leader slot is killed. */
    Query<Side, Boolean> SLAIN = Query.about("slain", Side::seat, false);

    /** What the disc in a side's revealed plan is worth in this battle, before any bonus: in its total, and when killed. */
Query<Side, Integer> LEADER_STRENGTH = Query.about("leader-strength", Side::seat, 0);

/** The traitor card that matches whatever fills the leader slot of a side's revealed plan, if any can still be played. */
Query<Side, Optional<Piece>> TRAITOR_CARD = Query.about("traitor-card", Side::seat, Optional.empty());

/** A total is settled in this order. */ enum Term { BASE, BONUS,
/** Leaders and their bonuses may count for nothing. */
SUPPRESS,
/** What counts even then. */
GROUND,
        /** Something other than dial and leader decides. */
        MEASURE
    }

    /** What the sides are compared by, in half points. */
    Query<Side, Integer> TOTAL = Query.about("total", Term.class, Side::seat, 0);

    /** Whether a winner by totals collects spice for the leaders killed. */
    Query<Battle, Boolean> PAYS_BOUNTY = Query.named("pays-bounty", true);

    /** Whether a winner by totals may keep a card that it played. */
    Query<Holding, Boolean> MAY_KEEP = Query.about("may-keep", Holding::seat, true);

    /** The cards of its plan that a seat took back into its hand. */
    Fact<List<Piece>> KEPT = Fact.listOf("kept-cards", Piece.class, LIFETIME);

    /** Set once any traitor card has been shown, even if the call was then voided. */
    Fact<Boolean> TRAITOR_SHOWN = Fact.flag("traitor-shown", LIFETIME);

    Query<Side, Boolean> WINS_TIES = Query.about("wins-ties", Side::seat, false);

    /** The different sets of forces that match a side's dial, among which a winner chooses its losses. */
    Query<Side, List<Map<ForceKind, Integer>>> ALLOCATIONS = Query.about("allocations", Side::seat, List.of());

    static Battles of(Table table) {
        return table.use(Battles.class);
    }

    /** The sides that strike with a card. One that only copies it comes first, since it chooses first. */
    static List<Side> strikingWith(Table table, Battle battle, String card) {
        return battle.sides().stream()
                .filter(side -> table.query(WEAPON, side)
                        .filter(weapon -> weapon.countsAs(card))
                        .isPresent())
                .sorted(Comparator.comparing(side ->
                        Card.piece(card).equals(Plan.of(table, side).lineup().weapon())))
                .toList();
    }

    /** A hand without the cards that its seat played in this battle. How many there are is public. */
    static List<Piece> unusedCards(Table table, Seat seat) {
        List<Piece> cards = new ArrayList<>(table.pieces(Cards.hand(seat)));
        table.list(KEPT.about(seat)).forEach(cards::remove);
        return cards;
    }

    /** The battles that a seat still has to fight, as their aggressor. */
    List<Battle> due(Table table, Seat seat);

    /** Every plan that a side may seal now. It reads that side's secrets. */
    PlanSpace plans(Table table, Side side);

    /** Has one side seal its plan ahead of the other. */
    Plan sealFirst(Game game, Side side);

    /** Whether a revealed plan may be changed to this, given commands and promises. An earlier answer does not bind. */
    boolean mayAmend(Table table, Side side, Lineup amended);

    /** A lineup in words. */
    Text describe(Lineup lineup);
}
