package org.sietch.richese.card;

import java.util.List;
import org.sietch.api.battle.Battles;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.turn.Sequence;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.richese.trade.Cache;

/** Be the aggressor, or go first or last (RCARD-9 to RCARD-13). */
public final class JuiceOfSapho implements Feature {
    static final Piece CARD = Card.piece("juice-of-sapho");

    private enum Position {
        FIRST,
        LAST
    }

    private static final Fact<Seat> AGGRESSOR = Fact.of("sapho-aggressor", Seat.class, Battles.LIFETIME);
    private static final Field<Position> POSITION = Field.named("position");

    @Override
    public void declare(Rules rules) {
        Power power = rules.openPower("card.juice-of-sapho", "RCARD-9");
        power.anytime((game, seat) -> reorder(game, power, seat))
                .on(
                        Sequence.BEGINS,
                        (game, what) -> Cache.window(
                                game,
                                List.of(CARD),
                                Text.of("sapho.window", what),
                                game.seats(),
                                seat -> reorder(game, power, seat)))
                .offer(
                        BeforePlans.CARDS,
                        (game, seat, side) -> Action.when(
                                Cards.canPlay(game, seat, CARD),
                                () -> Action.of("sapho-aggressor")
                                        .then(answer -> Cards.of(game).play(game, seat, CARD, () -> {
                                            game.set(AGGRESSOR, seat);
                                            game.tell("sapho.aggressor", seat);
                                        }))))
                .modify(
                        Battles.WINS_TIES,
                        (table, side, wins) ->
                                table.get(AGGRESSOR).map(side.seat()::equals).orElse(wins));
    }

    private static List<Action> reorder(Game game, Power power, Seat seat) {
        boolean possible = Cards.canPlay(game, seat, CARD)
                && game.get(Sequence.CURRENT)
                        .filter(order -> !order.locked() && !order.acted().contains(seat))
                        .isPresent()
                && !game.list(Auctions.BIDDERS).contains(seat);
        return Action.when(
                possible,
                () -> Action.of("sapho-order")
                        .creditedTo(power)
                        .field(POSITION, soFar -> Choice.oneOfConstants(List.of(Position.values())))
                        .then(answer -> Cards.of(game).play(game, seat, CARD, () -> {
                            boolean first = answer.get(POSITION) == Position.FIRST;
                            Sequence.change(
                                    game,
                                    order -> order.placed(
                                                    seat,
                                                    first ? 0 : order.order().size())
                                            .fixing(seat));
                            game.tell(first ? "sapho.first" : "sapho.last", seat);
                        })));
    }
}
