package org.sietch.classic.diplomacy;

import java.util.List;
import java.util.Optional;
import org.sietch.api.cards.Cards;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/**
 * Selling a secret (ALLY-17). The buyer is shown the card as it was when the offer was made: an offer that lapsed when
 * its card moved would give that card away.
 */
final class SecretSales {
    private static final Fact<Secret> ON_SALE = Fact.of("secret-on-sale", Secret.class, Lifetime.TURN);
    private static final Field<Secret> SECRET = Field.named("secret");

    private SecretSales() {}

    static List<Action> offer(Game game, Seat seat) {
        return Action.when(
                Secret.any(game, seat),
                () -> Action.of("sell-secret")
                        .repeatable()
                        .field(Cards.TARGET, soFar -> Choice.oneOf(Alliances.others(game, seat)))
                        .field(SECRET, soFar -> Choice.oneOf(Secret.of(game, seat)))
                        .fieldIf(
                                soFar -> Deals.mayBribe(game, seat, soFar.get(Cards.TARGET)),
                                Deals.ASKS,
                                soFar -> Choice.number(0, Deals.GREATEST_DEMAND))
                        .noting(answer -> List.of(
                                Text.of("secret.note", answer.get(SECRET).whereabouts())))
                        .then(answer -> {
                            Secret secret = answer.get(SECRET);
                            Text shows = Text.of(
                                    "secret.as-of", secret.whereabouts(), Text.ref("phase", game.phase()), game.turn());
                            Deal deal = Deals.propose(game, answer, shows);
                            game.set(key(deal), secret, Audience.of(seat));
                        }));
    }

    /** The secret behind an open offer, which only its seller knows. */
    static Optional<Piece> behind(Table table, Deal deal) {
        return table.get(key(deal)).map(Secret::piece);
    }

    static void deliver(Game game, Deal deal, Text shows) {
        Secret secret = game.get(key(deal)).orElseThrow();
        Piece piece = secret.piece();
        // A line with a key of its own lets a client keep track of that hand.
        String line = secret.source().equals(Cards.hand(deal.from()).kind()) ? "secret.shown-in-hand" : "secret.shown";
        game.disclose(deal.parties(), piece.id());
        game.tell(deal.parties(), Text.of(line, deal.from(), deal.to(), shows, piece));
    }

    static void withdraw(Game game, Deal deal) {
        game.clear(key(deal));
    }

    private static Fact<Secret> key(Deal deal) {
        return ON_SALE.about(deal.from()).about(deal.to());
    }
}
