package org.sietch.classic.faction.atreides;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Dial;
import org.sietch.api.battle.Lineup;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.PlanRule;
import org.sietch.api.battle.PlanSpace;
import org.sietch.api.battle.Side;
import org.sietch.classic.phase.battle.Planning;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.OneOf;
import org.sietch.kernel.prompt.Option;

/** Atreides learns one element of the plan that it or its ally faces (ATR-4 to ATR-8). */
public final class Prescience implements Feature {
    /** What a side committed to, by the id of the option it chose. */
    public record Foreseen(Plan.Element element, String id, Text label) {
        PlanRule rule() {
            return element == Plan.Element.DIAL
                    ? PlanRule.onDial(
                            PlanRule.Rank.ANSWER,
                            dial -> Dial.written(dial.halves()).equals(id))
                    : PlanRule.onLineup(
                            PlanRule.Rank.ANSWER,
                            lineup -> slot(lineup, element).id().equals(id));
        }

        Text text() {
            return Text.of("prescience.answer", Option.ofConstant(element).label(), label);
        }
    }

    private static final Fact<Foreseen> FORESEEN = Fact.of("foreseen", Foreseen.class, Battles.LIFETIME);
    private static final Field<Plan.Element> ELEMENT = Field.named("element");
    private static final Field<Foreseen> COMMITMENT = Field.named("commitment");

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("atreides.prescience", "ATR-4").cancellable();
        power.on(
                Battles.PREPARING,
                Battles.Preparation.QUESTION,
                (game, battle) -> battle.friendOf(game, power.holder()).ifPresent(side -> ask(game, power, side)));
        rules.rule("foreseen-element")
                .extend(
                        Battles.PLAN_RULES,
                        (table, side) -> table.get(FORESEEN.about(side)).map(Foreseen::rule).stream()
                                .toList())
                .extend(
                        Battles.PLAN_NOTES,
                        (table, side) -> table.get(FORESEEN.about(side)).map(Foreseen::text).stream()
                                .toList());
    }

    private static void ask(Game game, Power power, Side friend) {
        Side foe = friend.opponent();
        Answer question = game.ask(
                power.holder(),
                Text.of("prescience.ask", foe),
                () -> Action.orPass(List.of(Action.of("prescience").field(ELEMENT, soFar -> elements(game, foe)))));
        if (question.passed()) return;
        Plan.Element element = question.get(ELEMENT);
        Text named = Option.ofConstant(element).label();
        if (!game.invoke(power, friend.seat(), Text.of("prescience.names", foe, named))) return;
        Foreseen foreseen = game.ask(
                        foe.seat(),
                        Text.of("prescience.commit", named),
                        () -> List.of(Action.of("commit")
                                .field(
                                        COMMITMENT,
                                        soFar -> commitments(Battles.of(game).plans(game, foe), element))))
                .get(COMMITMENT);
        Audience audience = Audience.of(power.holder(), friend.seat(), foe.seat());
        game.set(FORESEEN.about(foe), foreseen, audience);
        game.tell(audience, foreseen.text());
    }

    private static OneOf<Plan.Element> elements(Table table, Side foe) {
        List<Plan.Element> askable = table.seenBy(null).query(Battles.ASKABLE, foe);
        return Choice.among(Stream.of(Plan.Element.values())
                .map(element -> Option.ofConstant(element)
                        .closedIf(askable.contains(element) ? Optional.empty() : Optional.of(Text.of("closed.veiled"))))
                .toList());
    }

    private static OneOf<Foreseen> commitments(PlanSpace space, Plan.Element element) {
        Stream<? extends Option<?>> options = element == Plan.Element.DIAL
                ? Planning.strengths(space.dials()).stream()
                : space.lineups().stream().map(lineup -> slot(lineup, element));
        return Choice.among(options.map(option ->
                        Option.of(option.id(), option.label(), new Foreseen(element, option.id(), option.label())))
                .toList());
    }

    private static Option<Optional<Piece>> slot(Lineup lineup, Plan.Element element) {
        Piece piece = element == Plan.Element.LEADER
                ? lineup.leader()
                : element == Plan.Element.WEAPON ? lineup.weapon() : lineup.defense();
        return Option.orNone(Optional.ofNullable(piece));
    }
}
