package org.sietch.richese.card;

import java.util.List;
import java.util.Optional;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Option;

/** Takes any card from the discard pile (RCARD-19 to RCARD-22). */
public final class NullentropyBox implements Feature {
    private static final Piece CARD = Card.piece("nullentropy-box");
    private static final int PRICE = 2;

    @Override
    public void declare(Rules rules) {
        rules.openPower("card.nullentropy-box", "RCARD-19")
                .anytime((game, seat) -> Action.when(
                        Cards.canPlay(game, seat, CARD)
                                && game.size(Cards.DISCARD) > 0
                                && Spice.spendable(game, seat, Purpose.OTHER) >= PRICE,
                        () -> Action.of(CARD.id())
                                .priced(answer -> PRICE)
                                .then(answer -> Cards.of(game).play(game, seat, CARD, () -> search(game, seat)))));
    }

    private static void search(Game game, Seat seat) {
        Spice.spend(game, seat, PRICE);
        game.tell("box.searches", seat, PRICE);
        List<Piece> pile = game.pieces(Cards.DISCARD);
        game.disclose(Audience.of(seat), pile);
        // Having paid, the player must take a card, even if each of them would end a promise.
        List<Piece> harmless = Cards.gainable(game, seat, pile);
        List<Option<Piece>> options = Few.from(pile)
                .map(card -> Option.of(card)
                        .closedIf(
                                harmless.isEmpty() || harmless.contains(card)
                                        ? Optional.empty()
                                        : Optional.of(Text.of("closed.promise"))));
        Piece card = game.ask(
                        seat,
                        Text.of("box.ask"),
                        () -> List.of(Action.of("take-card").field(Cards.CARD, soFar -> Choice.among(options))))
                .get(Cards.CARD);
        Cards.of(game).give(game, card, Cards.DISCARD, seat);
        game.tell("box.took", seat);
        game.shuffle(Cards.DISCARD);
        game.fire(Cards.DISCARD_THINNED, Cards.DISCARD);
    }
}
