package org.sietch.classic.card.truthtrance;

import java.util.stream.Stream;
import org.sietch.api.cards.Cards;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** A question in the asker's own words, which the server records and cannot check (TRUTH-5). */
final class FreeQuestion implements Question {
    private static final Field<String> WORDS = Field.named("question");
    private static final String UNKNOWN = "cannot-know";

    @Override
    public String type() {
        return "truthtrance-free";
    }

    @Override
    public boolean mayBePutTo(Table known, Seat seat) {
        return !known.setup().isBot(seat);
    }

    @Override
    public Action fields(Action action, Table known) {
        return action.field(WORDS, soFar -> Choice.words(1, 300));
    }

    @Override
    public boolean put(Game game, Answer asked) {
        Seat target = asked.get(Cards.TARGET);
        Text question = Text.quote(asked.get(WORDS));
        Question.announce(game, asked, question);
        String reply = game.ask(
                        target,
                        Text.of("truth.answer", question),
                        () -> Stream.of(YES, NO, UNKNOWN).map(Action::of).toList())
                .type();
        if (reply.equals(UNKNOWN)) game.tell("truth.unknown", target);
        else Question.answer(game, target, reply.equals(YES));
        return !reply.equals(UNKNOWN);
    }
}
