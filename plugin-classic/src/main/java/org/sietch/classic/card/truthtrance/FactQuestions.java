package org.sietch.classic.card.truthtrance;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.FactQuestion;
import org.sietch.api.content.Card;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.api.spice.Spice;
import org.sietch.classic.card.CardClasses;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.OneOf;
import org.sietch.kernel.prompt.Option;

/** Up to three facts, joined into one question that the server answers (TRUTH-8, TRUTH-9). */
final class FactQuestions implements Question {
    private enum Join {
        AND,
        OR
    }

    /** The fields of one part of the question. */
    private record Part(Field<Optional<FactQuestion>> fact, Field<Text> subject, Field<Integer> number) {
        Part(String suffix) {
            this(Field.named("fact" + suffix), Field.named("subject" + suffix), Field.named("number" + suffix));
        }

        Optional<FactQuestion> in(Answer answer) {
            return answer.find(fact).flatMap(chosen -> chosen);
        }
    }

    private static final List<Part> PARTS = List.of(new Part(""), new Part("-2"), new Part("-3"));
    private static final Field<Join> JOIN = Field.named("join");

    @Override
    public void declare(Rules rules) {
        ask(
                rules,
                "holds-card",
                table -> CardClasses.names(table, card -> true),
                8,
                (table, seat, id, least) -> held(table, seat, card -> card.countsAs(id)) >= least);
        ask(
                rules,
                "holds-kind",
                table -> CardClasses.kinds(table, card -> true),
                8,
                (table, seat, kind, least) -> held(table, seat, card -> CardClasses.isOfKind(card, kind)) >= least);
        ask(
                rules,
                "has-traitor",
                table -> Few.from(table.all(Leader.ALL))
                        .filter(Leader::hasTraitorCard)
                        .map(Leader::text),
                0,
                (table, seat, id, none) ->
                        traitors(table, seat).anyMatch(leader -> leader.id().equals(id)));
        ask(
                rules,
                "has-traitor-of",
                table -> Few.from(table.setup().seats()).map(Seat::text),
                0,
                (table, seat, id, none) -> traitors(table, seat)
                        .anyMatch(leader -> leader.faction().id().equals(id)));
        ask(rules, "has-spice", table -> List.of(), 999, (table, seat, none, least) -> Spice.of(table, seat) >= least);
    }

    @Override
    public String type() {
        return "truthtrance-fact";
    }

    @Override
    public boolean mayBePutTo(Table known, Seat seat) {
        return true;
    }

    @Override
    public Action fields(Action action, Table known) {
        for (int i = 0; i < PARTS.size(); i++) {
            Part part = PARTS.get(i);
            Optional<Part> previous = i == 0 ? Optional.empty() : Optional.of(PARTS.get(i - 1));
            action.fieldIf(
                            soFar ->
                                    previous.map(it -> it.in(soFar).isPresent()).orElse(true),
                            part.fact(),
                            soFar -> facts(known, soFar.get(Cards.TARGET), previous.isPresent()))
                    .fieldIf(
                            soFar -> !subjects(known, part, soFar).isEmpty(),
                            part.subject(),
                            soFar -> CardClasses.choice(subjects(known, part, soFar)))
                    .fieldIf(
                            soFar -> most(part, soFar) > 0,
                            part.number(),
                            soFar -> Choice.number(1, most(part, soFar)));
        }
        return action.fieldIf(
                soFar -> PARTS.get(1).in(soFar).isPresent(),
                JOIN,
                soFar -> Choice.oneOfConstants(List.of(Join.values())));
    }

    @Override
    public boolean put(Game game, Answer asked) {
        Seat target = asked.get(Cards.TARGET);
        boolean any = asked.find(JOIN).filter(Join.OR::equals).isPresent();
        List<Text> wordings = new ArrayList<>();
        List<Boolean> truths = new ArrayList<>();
        for (Part part : PARTS) {
            part.in(asked).ifPresent(fact -> {
                Text subject = asked.find(part.subject()).orElse(Text.quote(""));
                int number = asked.find(part.number()).orElse(0);
                wordings.add(Text.of("question." + fact.id(), subject, number));
                truths.add(fact.test().holds(game, target, subject.id(), number));
            });
        }
        Question.announce(
                game,
                asked,
                Text.of(
                        "truth.is-it-so",
                        wordings.stream()
                                .reduce((one, other) -> Text.of(any ? "truth.or" : "truth.and", one, other))
                                .orElseThrow()));
        Question.answer(game, target, any ? truths.contains(true) : !truths.contains(false));
        return true;
    }

    private static OneOf<Optional<FactQuestion>> facts(Table known, Seat target, boolean optional) {
        Stream<Optional<FactQuestion>> askable = known.all(FactQuestion.ALL).stream()
                .filter(fact -> fact.askable().test(known, target))
                .map(Optional::of);
        return Choice.among(
                Stream.concat(optional ? Stream.of(Optional.<FactQuestion>empty()) : Stream.empty(), askable)
                        .map(Option::orNone)
                        .toList());
    }

    private static List<Text> subjects(Table known, Part part, Answer soFar) {
        return part.in(soFar).map(fact -> fact.subjects().apply(known)).orElse(List.of());
    }

    private static int most(Part part, Answer soFar) {
        return part.in(soFar).map(FactQuestion::most).orElse(0);
    }

    private static void ask(
            Rules rules, String id, Function<Table, List<Text>> subjects, int most, FactQuestion.Test test) {
        rules.register(FactQuestion.ALL, new FactQuestion(id, (table, seat) -> true, subjects, most, test));
    }

    private static long held(Table table, Seat seat, Predicate<Card> test) {
        return Few.from(table.pieces(Cards.hand(seat)))
                .filter(card -> test.test(Card.of(table, card)))
                .size();
    }

    private static Stream<Leader> traitors(Table table, Seat seat) {
        return Leaders.inPayOf(table, seat).stream();
    }
}
