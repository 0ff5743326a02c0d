package org.sietch.classic.faction.benegesserit;

import java.util.List;
import java.util.function.Predicate;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Lineup;
import org.sietch.api.battle.PlanRule;
import org.sietch.api.battle.Side;
import org.sietch.api.content.Card;
import org.sietch.classic.card.CardClasses;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** The Bene Gesserit command the opponent that they or their ally face (BG-6 to BG-10). */
public final class Voice implements Feature {
    /** What a command demands. */
    public enum Mood {
        PLAY,
        DO_NOT_PLAY
    }

    /** A command about a kind of card, or a special card by name. */
    public record Command(Mood mood, Text cards) {
        PlanRule rule(Table table) {
            Predicate<Lineup> plays = lineup -> lineup.has(table, card -> CardClasses.matches(cards, card));
            return mood == Mood.PLAY
                    ? PlanRule.onLineup(PlanRule.Rank.COMMAND, plays)
                    : PlanRule.onLineup(PlanRule.Rank.FORBID, plays.negate());
        }

        Text text() {
            return Text.of(mood == Mood.PLAY ? "voice.play" : "voice.do-not-play", cards);
        }
    }

    private static final Fact<Command> COMMAND = Fact.of("voice", Command.class, Battles.LIFETIME);
    private static final Field<Mood> MOOD = Field.named("command");
    private static final Field<Text> CARDS = Field.named("subject");

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("bene-gesserit.voice", "BG-6").cancellable();
        power.on(
                Battles.PREPARING,
                Battles.Preparation.COMMAND,
                (game, battle) -> battle.friendOf(game, power.holder()).ifPresent(side -> speak(game, power, side)));
        rules.rule("voice-command")
                .extend(
                        Battles.PLAN_RULES,
                        (table, side) -> table.get(COMMAND.about(side)).map(command -> command.rule(table)).stream()
                                .toList())
                .extend(
                        Battles.PLAN_NOTES,
                        (table, side) ->
                                table
                                        .get(COMMAND.about(side))
                                        .map(command -> Text.of("voice.note", command.text()))
                                        .stream()
                                        .toList());
    }

    private static void speak(Game game, Power power, Side friend) {
        Side foe = friend.opponent();
        Answer answer = game.ask(
                power.holder(),
                Text.of("voice.ask", foe),
                () -> Action.orPass(List.of(Action.of("voice")
                        .field(MOOD, soFar -> Choice.oneOfConstants(List.of(Mood.values())))
                        .field(CARDS, soFar -> CardClasses.choice(subjects(game))))));
        if (answer.passed()) return;
        Command command = new Command(answer.get(MOOD), answer.get(CARDS));
        if (game.invoke(power, friend.seat(), Text.of("voice.commands", foe, command.text())))
            game.set(COMMAND.about(foe), command);
    }

    private static List<Text> subjects(Table table) {
        return table.all(Card.ALL).stream()
                .filter(CardClasses::fitsInPlan)
                .map(card -> card.special() ? card.text() : card.kind())
                .toList();
    }
}
