package org.sietch.api.battle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Holding;
import org.sietch.api.content.Card;
import org.sietch.api.content.ForceKind;
import org.sietch.api.forces.Stack;
import org.sietch.api.spice.Payment;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Offer;
import org.sietch.kernel.hook.Query;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;

/** The steps of a battle (BATTLE-6), and the queries that decide it. */
public interface Battles {
    /** Ends with the battle. */
    Lifetime LIFETIME = new Lifetime("battle");

    /** A battle has been picked. A reaction may change who makes a plan, by setting {@link Battle#CURRENT} anew. */
    Event<Battle> FORMING = Event.named("battle-forming");

    /** The steps before plans are sealed. */
    enum Preparation {
        /** What the place and the forces in it decide, before any card is played. */
        GROUND,
        /** Cards that are played ahead of a plan. */
        CARDS,
        /** Questions about the opposing hand. */
        INQUIRY,
        /** Which leaders may fight. */
        LEADERS,
        /** The advantages behind each side's strength are used, and may be cancelled. */
        STRENGTH,
        /** Another seat may offer to pay for support. */
        SUPPORT,
        /** Effects that strengthen or weaken elites. */
        LATE_STRENGTH,
        /** Effects on strength that come after those. */
        LAST_STRENGTH,
        /** Commands about the opposing plan. */
        COMMAND,
        /** Questions about one element of the opposing plan. */
        QUESTION,
        /** A look at a whole plan. */
        INSPECTION
    }

    /** Both sides are known, and neither has sealed a plan. */
    Event<Battle> PREPARING = Event.named("preparing", Preparation.class);

    /** A side has sealed its plan. Reactions must show nothing. */
    Event<Side> SEALED = Event.named("plan-sealed");

    /** The steps between the reveal and traitor calls. */
    enum Revelation {
        /** Markers become real forces. */
        MARKERS,
        /** Cards that join or change a revealed plan. */
        AMENDMENTS,
        /** One card takes on the role of another. */
        COPIES,
        /** A weapon's player decides what it does. */
        WEAPON_CHOICES,
        /** Whether an optional weapon is used, knowing all the rest. */
        LAST_CHOICES
    }

    /** Both plans are public, and nobody has called a traitor yet. */
    Event<Battle> REVEALED = Event.named("plans-revealed", Revelation.class);

    /** The steps between the result and its toll. */
    enum Verdict {
        /** What a side owes for a card of its plan. */
        PRICE,
        /** Forces leave for reserves. */
        WITHDRAWAL,
        /** Forces leave for another territory. */
        RETREAT,
        /** All that stays will share its side's fate. */
        TALLY,
        /** A card that is added to {@link Battles#KEPT} now is spared when its side loses its plan. */
        SALVAGE
    }

    /** The result is known, and nothing has been paid or lost yet. */
    Event<Result> DECIDED = Event.named("battle-decided", Verdict.class);

    /** The forces that a winner by totals loses. They may belong to both members of its side. */
    record Casualties(Side side, Map<ForceKind, Integer> forces) {}

    /** Reactions may take forces out of the map that it carries, which saves them. */
    Event<Casualties> LOSSES_DUE = Event.named("losses-due");

    /** A winner's losses are in the Tanks, and it has yet to decide on its cards. */
    Event<Casualties> LOSSES_TAKEN = Event.named("losses-taken");

    /** The cards that a winner played and could keep. */
    record Spoils(Side winner, List<Piece> undecided) {}

    /** A reaction decides for the winner by taking a card out of the list, and adding it to {@link #KEPT} or not. */
    Event<Spoils> CARDS_DUE = Event.named("cards-due");

    /** The steps after losses and discards. */
    enum Aftermath {
        /** The map has settled, and nothing else has followed yet. */
        SETTLED,
        /** Spice is taken from the territory. */
        PLUNDER,
        /** What a side earns by the result. */
        REWARDS,
        /** Seats claim a share of the support. */
        INCOME,
        /** The spice paid for support reaches its payees. */
        PAYOUT,
        /** The winner takes something from the loser. */
        TROPHY,
        /** A leader that did not fight is killed. */
        ASSASSINATION,
        /** The winner takes a leader. */
        CAPTURE,
        /** Captives go home. */
        RELEASE,
        /** A look into the opposing hand. */
        INSPECTION,
        /** Another faction's forces take the winner's place. */
        REPLACEMENT,
        /** More forces join the winner. */
        REINFORCEMENT,
        /** Everything else has happened. */
        LAST
    }

    /** Losses have been taken, and cards kept or discarded. */
    Event<Result> CONCLUDED = Event.named("battle-concluded", Aftermath.class);

    /** How many forces of each kind count for a side, as far as the table knows. */
    Query<Side, Map<ForceKind, Integer>> POOL = Query.about("pool", Side::seat, Map.of());

    /** Worth is settled in this order. */
    enum Worth {
        /** What any force is worth. */
        BASE,
        /** What a kind of force is worth instead. */
        ELITE,
        /** Which forces need no spice. */
        SUPPORT,
        /** A side that dials its partner's forces takes them as they are. */
        JOINT
    }

    /** The forces that a side may dial, and what each is worth. */
    Query<Side, List<Troop>> TROOPS = Query.about("troops", Worth.class, Side::seat, Few.of());

    /** Leaders that may join the side's leader in its plan. */
    Query<Side, List<Piece>> COMPANIONS = Query.about("companions", Side::seat, Few.of());

    /** A card that is no weapon, defense or worthless card, and the slot it would fill behind a leader. */
    record Filler(Side side, Piece leader, Plan.Element slot, Card card) {}

    /** Whether such a card may go in a plan. */
    Query<Filler, Boolean> FILLS =
            Query.about("fills-slot", filler -> filler.side().seat(), false);

    /** A lineup that a side might seal. */
    record Fielding(Side side, Lineup lineup) {}

    /** How many forces a side must leave undialed for a card that only fills a slot. */
    Query<Filler, Integer> WITHHELD =
            Query.about("withheld", filler -> filler.side().seat(), 0);

    /** The most spice that a plan may add as its {@link Plan#boost}. */
    Query<Fielding, Integer> BOOST_LIMIT =
            Query.about("boost-limit", fielding -> fielding.side().seat(), 0);

    /** How much of a side's support the bank pays, at the most. */
    Query<Side, Integer> SUBSIDY = Query.about("subsidy", Side::seat, 0);

    /** The payments that the support a side has paid is divided into. Their totals must be public. */
    Query<Side, List<Payment>> PAYOUTS = Query.about("support-payouts", Side::seat, Few.of());

    /** The limits on what a side may seal. */
    Query<Side, List<PlanRule>> PLAN_RULES = Query.about("plan-rules", Side::seat, Few.of());

    /** What a side should know while it plans. */
    Query<Side, List<Text>> PLAN_NOTES = Query.about("plan-notes", Side::seat, Few.of());

    /** The elements of a side's plan that foresight may learn. Public facts only. */
    Query<Side, List<Plan.Element>> ASKABLE = Query.about("askable", Side::seat, Few.of(Plan.Element.values()));

    /** The other seats whose traitors may be called on behalf of this side. Public facts only. */
    Query<Side, List<Seat>> BACKERS = Query.about("traitor-backers", Side::seat, Few.of());

    /** Who is asked whether they call, on behalf of this side, the opposing leader as a traitor. Public facts only. */
    Query<Side, List<Seat>> CALLERS = Query.about("traitor-callers", Side::seat, Few.of());

    /** What else a seat may do while it is asked about a traitor. It is then asked again. */
    Offer<Side> BEFORE_CALLING = Offer.named("before-calling");

    /** A traitor call for a side, by itself or by another seat. */
    record Call(Side side, Seat caller, Piece card) {}

    /** Once all calls are known. A guard may void one, and reactions follow one that stands. */
    Event<Call> CALL = Event.named("traitor-call");

    /** The weapon that a side really strikes with. */
    Query<Side, Optional<Card>> WEAPON = Query.<Side, Optional<Card>>about("weapon", Side::seat, Optional.empty())
            .kept();

    /** Set for a side that chose not to use its weapon. */
    Fact<Boolean> WEAPON_UNUSED = Fact.flag("weapon-unused", LIFETIME);

    /** The defense that really guards a side's leader. */
    Query<Side, Optional<Card>> DEFENSE = Query.<Side, Optional<Card>>about("defense", Side::seat, Optional.empty())
            .kept();

    /** The attacks that a side's leader is safe from. */
    Query<Side, List<String>> WARDS = Query.about("wards", Side::seat, Few.of());

    /** The dial of a revealed plan with all that is added to it, in half points. */
    Query<Side, Integer> DIALED =
            Query.<Side, Integer>about("dialed", Side::seat, 0).kept();

    /** Whether whatever fills a side's leader slot is killed. */
    Query<Side, Boolean> SLAIN =
            Query.<Side, Boolean>about("slain", Side::seat, false).kept();

    /** What the disc in a side's revealed plan is worth in this battle, before any bonus: in its total, and when killed. */
    Query<Side, Integer> LEADER_STRENGTH =
            Query.<Side, Integer>about("leader-strength", Side::seat, 0).kept();

    /** The traitor card that matches whatever fills the leader slot of a side's revealed plan, if any can still be played. */
    Query<Side, Optional<Piece>> TRAITOR_CARD = Query.about("traitor-card", Side::seat, Optional.empty());

    /** A total is settled in this order. */
    enum Term {
        /** The dial and a surviving leader. */
        BASE,
        /** What powers add or take away. */
        BONUS,
        /** Leaders and their bonuses may count for nothing. */
        SUPPRESS,
        /** What counts even then. */
        GROUND,
        /** Something other than dial and leader decides. */
        MEASURE
    }

    /** What the sides are compared by, in half points. */
    Query<Side, Integer> TOTAL = Query.about("total", Term.class, Side::seat, 0);

    /** Whether a seat may keep a card that it played, or could have done if it had won by totals. */
    Query<Holding, Boolean> MAY_KEEP = Query.about("may-keep", Holding::seat, true);

    /** The cards of its plan that a seat took back into its hand. */
    Fact<List<Piece>> KEPT = Fact.listOf("kept-cards", Piece.class, LIFETIME);

    /** Set once any traitor card has been shown, even if the call was then voided. */
    Fact<Boolean> TRAITOR_SHOWN = Fact.flag("traitor-shown", LIFETIME);

    /** Whether a side wins on equal totals. The aggressor's answer decides. */
    Query<Side, Boolean> WINS_TIES = Query.about("wins-ties", Side::seat, false);

    /** The different sets of forces that match a side's dial, among which a winner chooses its losses. */
    Query<Side, List<Map<ForceKind, Integer>>> ALLOCATIONS = Query.about("allocations", Side::seat, Few.of());

    /** The implementation in this game. */
    static Battles of(Table table) {
        return table.use(Battles.class);
    }

    /** The sides that strike with such a card. One that only copies it comes first, since it chooses first. */
    static List<Side> strikingWith(Table table, Battle battle, Predicate<Card> test) {
        return Few.from(battle.sides())
                .filter(side -> table.query(WEAPON, side).filter(test).isPresent())
                .sorted(Comparator.comparing(side ->
                        Plan.of(table, side).lineup().arms(table).filter(test).isPresent()));
    }

    /** A hand without the cards that its seat played in this battle. How many there are is public. */
    static List<Piece> unusedCards(Table table, Seat seat) {
        List<Piece> cards = new ArrayList<>(table.pieces(Cards.hand(seat)));
        table.list(KEPT.about(seat)).forEach(cards::remove);
        return cards;
    }

    /** The cards of its plan that a side may keep, or could have kept as a winner. */
    static List<Piece> keepable(Table table, Side side) {
        return Few.from(Plan.of(table, side).lineup().cards())
                .filter(card -> table.query(MAY_KEEP, new Holding(side.seat(), card)));
    }

    /** Adds the field by which a loser names one of those cards, for {@link #keep}. */
    static Action keeping(Action action, Table table, Side loser) {
        return action.field(Cards.CARD, soFar -> Choice.oneOf(keepable(table, loser)));
    }

    /** Spares a card of a side's plan from being discarded. */
    static void keep(Game game, Side side, Piece card) {
        game.append(KEPT.about(side), card, Audience.ALL);
    }

    /** The battles that a seat still has to fight, as their aggressor. */
    List<Battle> due(Table table, Seat seat);

    /** Every plan that a side may seal now. It reads that side's secrets. */
    PlanSpace plans(Table table, Side side);

    /** Has one side seal its plan ahead of the other. */
    Plan sealFirst(Game game, Side side);

    /** Whether a revealed plan may be changed to this, given commands and promises. An earlier answer does not bind. */
    boolean mayAmend(Table table, Side side, Lineup amended);

    /** The forces that make up a revealed dial. The side is asked once, if there is a choice (BATTLE-28). */
    Map<ForceKind, Integer> dialed(Game game, Side side);

    /** The rest of what a side now has in the territory. It holds until losses are taken. */
    Map<ForceKind, Integer> undialed(Game game, Side side);

    /** Finds some forces of a side in the territory. Their owner is asked in which sectors, if there is a choice. */
    List<Stack> locate(Game game, Side side, Map<ForceKind, Integer> forces);

    /** A lineup in words. */
    Text describe(Lineup lineup);
}
