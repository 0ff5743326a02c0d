package org.sietch.classic.faction.atreides;

import java.util.List;
import java.util.stream.Stream;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Side;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Karama;
import org.sietch.classic.phase.battle.Planning;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;

/** The Atreides special Karama: see one side's whole plan (KARAMA-16). */
public final class PlanInspection implements Feature {
    private static final Fact<Text> SEEN = Fact.of("inspected-plan", Text.class, Battles.LIFETIME);

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("atreides.special-karama", "KARAMA-16").advanced();
        power.on(
                        Battles.PREPARING,
                        Battles.Preparation.INSPECTION,
                        (game, battle) -> Karama.of(game)
                                .specialWindow(
                                        game, power, Text.of("inspection.window"), () -> action(game, power, battle)))
                .influence(
                        Battles.PLAN_NOTES,
                        (table, side, notes) -> Stream.concat(notes.stream(), table.get(SEEN.about(side)).stream())
                                .toList());
    }

    private static List<Action> action(Game game, Power power, Battle battle) {
        List<Seat> targets = Few.from(battle.seats()).filter(seat -> !seat.equals(power.holder()));
        return Karama.of(game)
                .special(
                        game,
                        power,
                        "inspect-plan",
                        action -> action.field(Cards.TARGET, soFar -> Choice.oneOf(targets))
                                .noting(answer -> showsDial(game, battle.side(answer.get(Cards.TARGET)))
                                        ? List.of()
                                        : List.of(Text.of("inspection.dial-hidden"))),
                        answer -> inspect(game, power.holder(), battle.side(answer.get(Cards.TARGET))));
    }

    private static void inspect(Game game, Seat atreides, Side side) {
        game.tell("inspection.names", side);
        Plan plan = Battles.of(game).sealFirst(game, side);
        Text seen = Text.of(
                "inspection.seen",
                side,
                showsDial(game, side)
                        ? Planning.describe(game, plan)
                        : Battles.of(game).describe(plan.lineup()));
        game.set(SEEN.about(side), seen, Audience.of(atreides));
        game.tell(Audience.of(atreides), seen);
    }

    private static boolean showsDial(Table table, Side side) {
        return table.seenBy(null).query(Battles.ASKABLE, side).contains(Plan.Element.DIAL);
    }
}
