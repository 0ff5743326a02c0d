package org.sietch.classic.card.truthtrance;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Holding;
import org.sietch.api.cards.StandIn;
import org.sietch.api.content.Card;
import org.sietch.api.display.Display;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Derived;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;

/** One yes-or-no question that must be answered truly (TRUTH-1 to TRUTH-7). */
public final class Truthtrance implements Feature {
    private static final Piece CARD = Card.piece("truthtrance");
    private static final int MOST_ATTEMPTS = 3;

    /** The cards that came back to a seat in this phase, and cannot ask again in it. */
    private static final Fact<List<Piece>> TAKEN_BACK =
            Fact.listOf("truthtrances-taken-back", Piece.class, Lifetime.PHASE);

    private static final Derived<Seat, List<Piece>> PLAYABLE = Derived.of(Truthtrance::playable);

    private final List<Question> questions =
            List.of(new FactQuestions(), new BattlePromises(), new ShipmentPromises(), new FreeQuestion());

    @Override
    public void declare(Rules rules) {
        rules.register(Display.HEARSAY, "truth.asks");
        rules.register(Display.HEARSAY, "truth.released");
        questions.forEach(question -> question.declare(rules));
        Power power = rules.openPower("card.truthtrance", "TRUTH-1");
        for (Question question : questions) {
            power.anytime(question.type(), (game, seat) -> {
                Few<Piece> cards = Few.from(game.recall(PLAYABLE, seat));
                return cards.isEmpty()
                        ? List.of()
                        : form(game, seat, question)
                                .map(form -> form.fieldIf(
                                                soFar -> !cards.allMatch(CARD::equals),
                                                Cards.CARD,
                                                soFar -> Choice.oneOf(cards))
                                        .then(answer -> play(game, answer)));
            });
        }
    }

    private void play(Game game, Answer first) {
        Seat seat = first.seat();
        Piece card = first.find(Cards.CARD).orElse(CARD);
        Cards.of(game).show(game, seat, card);
        Answer asked = first;
        for (int attempt = 1; !asked.passed(); attempt++) {
            if (put(game, asked)) {
                Cards.of(game).discard(game, seat, List.of(card));
                return;
            }
            if (attempt == MOST_ATTEMPTS) break;
            asked = game.ask(seat, Text.of("truth.ask-again"), () -> {
                List<Action> actions =
                        new ArrayList<>(Few.from(questions).flatMap(question -> form(game, seat, question)));
                actions.add(Action.pass().labelled(Text.of("truth.take-back")));
                return actions;
            });
        }
        game.moveUnder(card, Cards.played(seat), Cards.hand(seat));
        game.append(TAKEN_BACK.about(seat), card, Audience.ALL);
        game.tell("truth.taken-back", seat);
    }

    private boolean put(Game game, Answer asked) {
        return Few.from(questions)
                .first(question -> question.type().equals(asked.type()))
                .orElseThrow()
                .put(game, asked);
    }

    /** None if there is nobody to put it to. */
    private static Few<Action> form(Game game, Seat asker, Question question) {
        Table known = game.seenBy(null);
        List<Seat> targets = Few.from(Alliances.others(game, asker)).filter(seat -> question.mayBePutTo(known, seat));
        return targets.isEmpty()
                ? Few.of()
                : Few.of(question.fields(
                        Action.of(question.type()).field(Cards.TARGET, soFar -> Choice.oneOf(targets)), known));
    }

    private static List<Piece> playable(Table table, Seat seat) {
        Predicate<Piece> asks = card -> StandIn.countsAs(table, new Holding(seat, card), CARD.id());
        if (Few.from(table.pieces(Cards.hand(seat))).noneMatch(asks)) return List.of();
        List<Piece> cards = new ArrayList<>(Cards.free(table, seat));
        table.list(TAKEN_BACK.about(seat)).forEach(cards::remove);
        return Few.from(cards).filter(asks);
    }
}
