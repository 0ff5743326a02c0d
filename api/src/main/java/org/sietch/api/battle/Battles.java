package org.sietch.api.battle;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sietch.api.content.Card;
import org.sietch.api.content.ForceKind;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Query;

/** The steps of a battle (BATTLE-6), and the queries that decide it. */
public interface Battles {
    /** Ends with the battle. */
    Lifetime LIFETIME = new Lifetime("battle");

    /** The steps before plans are sealed. */
    enum Preparation {
        CARDS,
        STRENGTH,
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
        WEAPON_CHOICES
    }

    Event<Battle> REVEALED = Event.named("plans-revealed", Revelation.class);

    /** The steps after losses and discards. */
    enum Aftermath {
        CAPTURE,
        RELEASE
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

    /** A traitor call made for a side that made none itself. */
    record Call(Side side, Seat caller) {}

    /** A guard may void it. */
    Event<Call> CALL_FOR_ANOTHER = Event.named("call-for-another");

    /** The weapon that a side really strikes with. */
    Query<Side, Optional<Card>> WEAPON = Query.about("weapon", Side::seat, Optional.empty());

    /** Whether whatever fills a side's leader slot is killed. */
    Query<Side, Boolean> SLAIN = Query.about("slain", Side::seat, false);

    /** What the sides are compared by, in half points. */
    Query<Side, Integer> TOTAL = Query.about("total", Side::seat, 0);

    Query<Side, Boolean> WINS_TIES = Query.about("wins-ties", Side::seat, false);

    /** The different sets of forces that match a side's dial, among which a winner chooses its losses. */
    Query<Side, List<Map<ForceKind, Integer>>> ALLOCATIONS = Query.about("allocations", Side::seat, List.of());

    static Battles of(Table table) {
        return table.use(Battles.class);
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
