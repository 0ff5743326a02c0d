package org.sietch.classic.phase.battle;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Coercion;
import org.sietch.api.battle.Dial;
import org.sietch.api.battle.Lineup;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.PlanRule;
import org.sietch.api.battle.PlanSpace;
import org.sietch.api.battle.Side;
import org.sietch.api.content.Card;
import org.sietch.classic.card.CardClasses;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Derived;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.OneOf;
import org.sietch.kernel.prompt.Option;

/** Answers and commands that bind a plan (ATR-5 to ATR-7, BG-7 to BG-9). */
final class Coercer implements Feature, Coercion {
    /** What a side committed to, by the id of the option it chose. */
    public record Foreseen(Plan.Element element, String id, Text label) {
        PlanRule rule(Table table) {
            return element == Plan.Element.DIAL
                    ? PlanRule.onDial(
                            PlanRule.Rank.ANSWER,
                            dial -> Dial.written(dial.halves()).equals(id))
                    : PlanRule.onLineup(
                            PlanRule.Rank.ANSWER,
                            lineup -> option(table, piece(lineup, element), element)
                                    .id()
                                    .equals(id));
        }

        Text text() {
            return Text.of("prescience.answer", Option.ofConstant(element).label(), label);
        }
    }

    /** What a command demands. */
    public enum Mood {
        PLAY,
        DO_NOT_PLAY
    }

    /** A command about a kind of card, or a special card by name. */
    public record Command(Mood mood, Text cards) {
        PlanRule rule(Table table) {
            Predicate<Lineup> plays = lineup -> CardClasses.plays(table, lineup, cards);
            return mood == Mood.PLAY
                    ? PlanRule.onLineup(PlanRule.Rank.COMMAND, plays)
                            .onlyIfAbleTo(lineup -> CardClasses.playsPlainly(table, lineup, cards))
                    : PlanRule.onLineup(PlanRule.Rank.FORBID, plays.negate());
        }

        Text text() {
            return Text.of(mood == Mood.PLAY ? "voice.play" : "voice.do-not-play", cards);
        }
    }

    private static final Fact<List<Foreseen>> FORESEEN = Fact.listOf("foreseen", Foreseen.class, Battles.LIFETIME);
    private static final Fact<Command> COMMAND = Fact.of("voice", Command.class, Battles.LIFETIME);
    private static final Field<Foreseen> COMMITMENT = Field.named("commitment");
    private static final Field<Mood> MOOD = Field.named("command");
    private static final Field<Text> CARDS = Field.named("subject");
    private static final Derived<String, OneOf<Text>> SUBJECTS =
            Derived.lasting((table, any) -> CardClasses.choice(Few.from(table.all(Card.ALL))
                    .filter(Card::fitsInPlan)
                    .map(card -> card.special() ? card.text() : card.kind())));

    @Override
    public void declare(Rules rules) {
        rules.provide(Coercion.class, this);
        rules.rule("coercion")
                .extend(
                        Battles.PLAN_RULES,
                        (table, side) ->
                                Few.from(table.list(FORESEEN.about(side))).map(foreseen -> foreseen.rule(table)))
                .extend(
                        Battles.PLAN_RULES,
                        (table, side) -> Few.from(table.get(COMMAND.about(side)).map(command -> command.rule(table))))
                .extend(
                        Battles.PLAN_NOTES,
                        (table, side) ->
                                Few.from(table.list(FORESEEN.about(side))).map(Foreseen::text))
                .extend(
                        Battles.PLAN_NOTES,
                        (table, side) -> Few.from(
                                table.get(COMMAND.about(side)).map(command -> Text.of("voice.note", command.text()))));
    }

    @Override
    public Action question(Action action, Table table, Side foe) {
        List<Plan.Element> askable = table.seenBy(null).query(Battles.ASKABLE, foe);
        List<Plan.Element> asked = Few.from(table.list(FORESEEN.about(foe))).map(Foreseen::element);
        return action.field(
                ELEMENT,
                soFar -> Choice.among(Stream.of(Plan.Element.values())
                        .filter(element -> !asked.contains(element))
                        .map(element -> Option.ofConstant(element)
                                .closedIf(
                                        askable.contains(element)
                                                ? Optional.empty()
                                                : Optional.of(Text.of("closed.veiled"))))
                        .toList()));
    }

    @Override
    public void foresee(Game game, Side foe, Plan.Element element, Seat asker) {
        Foreseen foreseen = game.ask(
                        foe.seat(),
                        Text.of("prescience.commit", Option.ofConstant(element).label()),
                        () -> List.of(Action.of("commit")
                                .field(
                                        COMMITMENT,
                                        soFar -> commitments(
                                                game, Battles.of(game).plans(game, foe), element))))
                .get(COMMITMENT);
        Audience audience = Audience.of(asker, foe.opponent().seat(), foe.seat());
        game.append(FORESEEN.about(foe), foreseen, audience);
        game.tell(audience, foreseen.text());
    }

    @Override
    public Action command(Action action, Table table) {
        return action.field(MOOD, soFar -> Choice.oneOfConstants(List.of(Mood.values())))
                .field(CARDS, soFar -> table.recall(SUBJECTS, ""));
    }

    @Override
    public Text describeCommand(Answer command) {
        return read(command).text();
    }

    @Override
    public void impose(Game game, Side foe, Answer command) {
        game.set(COMMAND.about(foe), read(command));
    }

    private static Command read(Answer answer) {
        return new Command(answer.get(MOOD), answer.get(CARDS));
    }

    private static OneOf<Foreseen> commitments(Table table, PlanSpace space, Plan.Element element) {
        Few<Option<?>> options = element == Plan.Element.DIAL
                ? Few.from(Planning.strengths(space.dials()))
                : Few.from(space.lineups())
                        .<@Nullable Piece>map(lineup -> piece(lineup, element))
                        .distinct()
                        .map(piece -> option(table, piece, element));
        return Choice.among(options.map(
                option -> Option.of(option.id(), option.label(), new Foreseen(element, option.id(), option.label()))));
    }

    private static @Nullable Piece piece(Lineup lineup, Plan.Element element) {
        return element == Plan.Element.LEADER
                ? lineup.leader()
                : element == Plan.Element.WEAPON ? lineup.weapon() : lineup.defense();
    }

    private static Option<Optional<Piece>> option(Table table, @Nullable Piece piece, Plan.Element element) {
        return Option.orNone(Optional.ofNullable(piece)
                .filter(it ->
                        element == Plan.Element.LEADER || !Card.of(table, it).has(Card.VEILED)));
    }
}
