package org.sietch.classic.card.truthtrance;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Dial;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.PlanRule;
import org.sietch.api.battle.Side;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.content.Leader;
import org.sietch.api.display.Display;
import org.sietch.classic.card.CardClasses;
import org.sietch.classic.phase.battle.Planning;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Option;

/** Promises about a battle plan (TRUTH-10, TRUTH-12 to TRUTH-14). */
final class BattlePromises implements Question {
    /** What a plan can be asked to have. A Cheap Hero is a card, and the Kwisatz Haderach a leader. */
    public enum Topic {
        NAMED_LEADER,
        NAMED_CARD,
        KIND_OF_CARD,
        DIAL_AT_LEAST,
        SPICE_AT_LEAST
    }

    /** An answer about a plan. The subject is a leader, a card, a kind of card or a number. */
    public record Promise(Topic topic, Text subject, boolean yes) {
        PlanRule rule(Table table) {
            PlanRule.Rank rank = PlanRule.Rank.PROMISE;
            return switch (topic) {
                case NAMED_LEADER ->
                    PlanRule.onLineup(
                            rank, lineup -> lineup.pieces().contains(new Piece(Leader.TYPE, subject.id())) == yes);
                case NAMED_CARD, KIND_OF_CARD ->
                    PlanRule.onLineup(rank, lineup -> CardClasses.plays(table, lineup, subject) == yes);
                case DIAL_AT_LEAST ->
                    PlanRule.onDial(rank, dial -> (dial.halves() >= 2 * Double.parseDouble(subject.id())) == yes);
                case SPICE_AT_LEAST ->
                    PlanRule.onDial(rank, dial -> (dial.spice() >= Integer.parseInt(subject.id())) == yes);
            };
        }

        Text question() {
            return Text.of("promise." + Option.ofConstant(topic).id(), subject);
        }
    }

    private static final int GREATEST_DIAL = 30;
    private static final Fact<List<Promise>> PROMISES = Fact.listOf("battle-promises", Promise.class, Battles.LIFETIME);
    private static final Field<Topic> TOPIC = Field.named("topic");
    private static final Field<Text> SUBJECT = Field.named("subject");

    @Override
    public void declare(Rules rules) {
        rules.rule("battle-promises")
                .extend(
                        Battles.PLAN_RULES,
                        (table, side) ->
                                Few.from(table.list(PROMISES.about(side))).map(promise -> promise.rule(table)))
                .extend(
                        Display.NOTES,
                        (table, seat) -> Few.from(table.list(PROMISES.about(seat)))
                                .map(promise -> Text.of(
                                        promise.yes() ? "promise.yes-note" : "promise.no-note", promise.question())))
                .on(Game.SETTLE, (game, turn) -> {
                    if (game.every(PROMISES).isEmpty()) return;
                    game.get(Battle.CURRENT)
                            .ifPresent(battle -> battle.sides().forEach(side -> releaseImpossible(game, side)));
                });
    }

    @Override
    public String type() {
        return "truthtrance-battle";
    }

    @Override
    public boolean mayBePutTo(Table known, Seat seat) {
        return Battle.sideOf(known, seat).isPresent();
    }

    @Override
    public Action fields(Action action, Table known) {
        List<Topic> topics = Stream.of(Topic.values())
                .filter(topic -> topic != Topic.SPICE_AT_LEAST || known.setup().advanced())
                .toList();
        return action.field(TOPIC, soFar -> Choice.oneOfConstants(topics))
                .field(SUBJECT, soFar -> CardClasses.choice(subjects(known, soFar.get(TOPIC))));
    }

    @Override
    public boolean put(Game game, Answer asked) {
        Side side = Battle.sideOf(game, asked.get(Cards.TARGET)).orElseThrow();
        Function<Boolean, Promise> promise = yes -> new Promise(asked.get(TOPIC), asked.get(SUBJECT), yes);
        Text question = promise.apply(true).question();
        Question.announce(game, asked, question);
        boolean yes;
        if (Planning.hasSealed(game, side)) {
            yes = promise.apply(true).rule(game).accepts(Plan.of(game, side));
            Question.answer(game, side.seat(), yes);
        } else {
            yes = Question.promise(game, side.seat(), question, each -> keepable(game, side, promise.apply(each)));
        }
        game.append(PROMISES.about(side), promise.apply(yes), Audience.ALL);
        return true;
    }

    private static void releaseImpossible(Game game, Side side) {
        if (Planning.hasSealed(game, side)) return;
        List<Promise> promises = game.list(PROMISES.about(side));
        List<Promise> broken = Few.from(promises).filter(promise -> !keepable(game, side, promise));
        if (broken.isEmpty()) return;
        game.set(PROMISES.about(side), Few.from(promises).filter(promise -> !broken.contains(promise)));
        broken.forEach(promise -> Question.release(game, side.seat(), promise.question()));
    }

    private static boolean keepable(Table table, Side side, Promise promise) {
        return Battles.of(table).plans(table, side).meeting(promise.rule(table)).isPresent();
    }

    private static List<Text> subjects(Table known, Topic topic) {
        int step = known.setup().advanced() ? 1 : 2;
        return switch (topic) {
            case NAMED_LEADER -> Few.from(known.all(Leader.ALL)).map(Leader::text);
            case NAMED_CARD -> CardClasses.names(known, Card::fitsInPlan);
            case KIND_OF_CARD -> CardClasses.kinds(known, Card::fitsInPlan);
            case DIAL_AT_LEAST ->
                IntStream.rangeClosed(1, 2 * GREATEST_DIAL / step)
                        .mapToObj(steps -> Dial.text(steps * step))
                        .toList();
            case SPICE_AT_LEAST ->
                IntStream.rangeClosed(1, GREATEST_DIAL)
                        .mapToObj(spice -> Text.from(spice))
                        .toList();
        };
    }
}
