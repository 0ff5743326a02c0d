package org.sietch.nexus.card;

import java.util.ArrayList;
import java.util.List;
import org.sietch.api.battle.Battles;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.display.Display;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;

/** Trades a Worthless card, inspects a beaten hand, or makes CHOAM discard (NCHOAM-1 to NCHOAM-22, NCHOAM-29 on). */
public final class ChoamCard extends NexusCard {
    public static final String TRADE = "trade-worthless";

    private static final int TRADE_PRICE = 2;

    public ChoamCard() {
        super("choam");
    }

    @Override
    public void declare(Rules rules) {
        NexusEffect trade = secretAlly(rules, TRADE, "NCHOAM-2");
        trade.power()
                .offer(
                        Game.AT_REST,
                        (game, seat, turn) ->
                                game.phase().equals(Phases.COLLECTION) ? trade(game, trade, seat) : List.of())
                .atEndOf(Phases.COLLECTION, game -> awaitHolders(game, trade))
                .extend(
                        Display.NOTES,
                        (table, seat) -> table.phase().equals(Phases.COLLECTION) && trade.serves(table, seat)
                                ? List.of(Text.of(
                                        worthless(table, seat).isEmpty()
                                                ? "choam-card.nothing-to-trade"
                                                : "choam-card.may-trade",
                                        TRADE_PRICE))
                                : List.of());

        NexusEffect inspection = secretAlly(rules, "inspect-card", "NCHOAM-12");
        inspection.power().on(Battles.CONCLUDED, Battles.Aftermath.LAST, (game, result) -> {
            Seat winner = result.winner();
            if (winner != null && inspection.window(game, title(inspection), List.of(winner)))
                inspect(game, winner, result.battle().side(winner).opponent().seat());
        });

        NexusEffect discard = betrayal(rules, "random-discard", "NCHOAM-29");
        discard.power()
                .offer(
                        Game.AT_REST,
                        (game, seat, turn) -> discard.option(
                                game,
                                seat,
                                () -> game.size(Cards.hand(faction)) > 0
                                        && game.get(Auctions.STANDING)
                                                .filter(bid -> bid.seat().equals(faction))
                                                .isEmpty(),
                                action -> action,
                                answer -> Cards.of(game)
                                        .discardUnseen(game, faction, game.pick(game.pieces(Cards.hand(faction))))));
    }

    private static void awaitHolders(Game game, NexusEffect trade) {
        List<Seat> ready = new ArrayList<>();
        game.atRest()
                .untilReady(
                        () -> Few.from(game.seats())
                                .filter(seat -> trade.mightServe(game, seat) && !ready.contains(seat)),
                        title(trade),
                        seat -> List.of(Action.of("done").then(answer -> ready.add(seat))));
    }

    private static List<Action> trade(Game game, NexusEffect trade, Seat seat) {
        return trade.option(
                game,
                seat,
                () -> !worthless(game, seat).isEmpty(),
                action -> action.field(Cards.CARD, soFar -> Choice.oneOf(worthless(game, seat))),
                answer -> {
                    Piece card = answer.get(Cards.CARD);
                    game.moveUnder(card, Cards.hand(seat), Cards.played(seat));
                    Spice.grant(game, seat, TRADE_PRICE);
                    game.tell("choam-card.trades", seat, card, TRADE_PRICE);
                    Cards.of(game).discard(game, seat, List.of(card));
                });
    }

    private static List<Piece> worthless(Table table, Seat seat) {
        return Few.from(Cards.free(table, seat))
                .filter(card -> Card.of(table, card).worthless());
    }

    private static void inspect(Game game, Seat winner, Seat loser) {
        game.tell("choam-card.inspects", winner, loser);
        List<Piece> cards = Battles.unusedCards(game, loser);
        Text result = cards.isEmpty()
                ? Text.of("choam-card.nothing-to-see", loser)
                : Text.of("choam-card.seen", loser, game.pick(cards));
        game.disclose(Audience.of(winner), result);
        game.tell(Audience.of(winner), result);
    }
}
