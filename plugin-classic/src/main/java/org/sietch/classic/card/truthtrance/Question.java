package org.sietch.classic.card.truthtrance;

import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sietch.api.cards.Cards;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;

/** One form of Truthtrance question (TRUTH-4). What may be asked depends on the public table alone. */
interface Question extends Feature {
    String YES = "yes";
    String NO = "no";

    /** The type of its action. */
    String type();

    boolean mayBePutTo(Table known, Seat seat);

    /** Adds the fields that follow the target. */
    Action fields(Action action, Table known);

    /** Puts the question. False if it got neither yes nor no. */
    boolean put(Game game, Answer asked);

    @Override
    default void declare(Rules rules) {}

    static void announce(Game game, Answer asked, Text question) {
        game.tell("truth.asks", asked.seat(), asked.get(Cards.TARGET), question);
    }

    static void answer(Game game, Seat seat, boolean yes) {
        game.disclose(Audience.ALL, yes);
        game.tell(yes ? "truth.yes" : "truth.no", seat);
    }

    /** Has a seat give an answer that it could keep. It is asked even when only one is open (TRUTH-12). */
    static boolean promise(Game game, Seat seat, Text question, Predicate<Boolean> keepable) {
        boolean yes = game.ask(
                        seat,
                        Text.of("truth.promise", question),
                        () -> Stream.of(true, false)
                                .filter(keepable)
                                .map(each -> Action.of(each ? YES : NO))
                                .toList())
                .type()
                .equals(YES);
        answer(game, seat, yes);
        return yes;
    }

    /** Announces that a promise has ended, without the reason (TRUTH-14). */
    static void release(Game game, Seat seat, Text question) {
        game.disclose(Audience.ALL, question);
        game.tell("truth.released", seat, question);
    }
}
