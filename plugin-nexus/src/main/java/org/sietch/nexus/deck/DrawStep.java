package org.sietch.nexus.deck;

import java.util.List;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** After a Nexus that leaves an alliance standing, those outside one may draw (NEXUS-5 to NEXUS-9). */
public final class DrawStep implements Feature {
    private enum OwnCard {
        KEEP_IT,
        DRAW_AGAIN
    }

    /** Stated beforehand, because a second pause would show that the seat drew its own card. */
    private static final Field<OwnCard> IF_OWN = Field.named("own");

    @Override
    public void declare(Rules rules) {
        rules.rule("nexus-draw").atEndOf(Phases.BLOW, game -> {
            List<Seat> unallied = Few.from(game.seats())
                    .filter(seat -> Alliances.allyOf(game, seat).isEmpty());
            if (game.is(Alliances.NEXUS_HELD) && unallied.size() < game.seats().size())
                unallied.forEach(seat -> offer(game, seat));
        });
    }

    private static void offer(Game game, Seat seat) {
        boolean holder = NexusCards.isHolder(game, seat);
        Answer answer = game.ask(
                seat,
                Text.of(holder ? "nexus-card.ask-swap" : "nexus-card.ask-draw"),
                () -> Action.orPass(List.of(Action.of("draw-nexus-card")
                        .field(IF_OWN, soFar -> Choice.oneOfConstants(List.of(OwnCard.values()))))));
        if (answer.passed()) {
            game.tell(holder ? "nexus-card.keeps" : "nexus-card.declines", seat);
        } else if (draw(game, seat).id().equals(seat.id()) && answer.get(IF_OWN) == OwnCard.DRAW_AGAIN) {
            draw(game, seat);
        }
    }

    private static Piece draw(Game game, Seat seat) {
        NexusDeck.discard(game, seat);
        if (game.size(NexusDeck.DECK) == 0) {
            game.pieces(NexusCards.DISCARD).forEach(card -> game.move(card, NexusCards.DISCARD, NexusDeck.DECK));
            game.shuffle(NexusDeck.DECK);
            game.tell("nexus-card.reshuffled");
        }
        Piece card = game.pieces(NexusDeck.DECK).get(0);
        game.move(card, NexusDeck.DECK, NexusCards.held(seat));
        game.tell("nexus-card.draws", seat);
        game.tell(Audience.of(seat), Text.of("nexus-card.drawn", card));
        return card;
    }
}
