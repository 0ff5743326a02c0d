package org.sietch.richese.trade;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.bidding.Bid;
import org.sietch.api.cards.Cards;
import org.sietch.api.turn.Sequence;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Option;
import org.sietch.richese.Richese;

/** Everyone gets one turn to bid, and Richese the last (RICH-25 to RICH-27). */
final class OnceAround {
    /** Storm order runs counterclockwise. */
    enum Direction {
        COUNTERCLOCKWISE,
        CLOCKWISE
    }

    private OnceAround() {}

    static Optional<Bid> takeBids(Game game, Direction direction) {
        List<Seat> order = new ArrayList<>(Sequence.startingWith(Richese.SEAT, game.seats()));
        if (direction == Direction.CLOCKWISE) Collections.reverse(order);
        else Collections.rotate(order, -1);
        Sequence.begin(game, order);
        game.fire(Sequence.BEGINS, Option.ofConstant(Method.ONCE_AROUND).label());
        while (Sequence.of(game).up().isPresent()) {
            Seat seat = Sequence.of(game).up().orElseThrow();
            if (!getsTurn(game, seat)) {
                Sequence.change(game, Sequence::advanced);
                continue;
            }
            game.atRest()
                    .askWhile(
                            () -> Sequence.isUp(game, seat) && getsTurn(game, seat),
                            seat,
                            Auctions.turnToBid(Text.of("once-around.ask")),
                            () -> Action.orPass(Auctions.of(game).openBid(game, seat)))
                    .ifPresent(answer -> Sequence.change(
                            game, sequence -> sequence.actedBy(seat).advanced()));
        }
        return game.get(Auctions.STANDING).flatMap(standing -> Auctions.of(game).bidOf(game, standing.seat()));
    }

    private static boolean getsTurn(Table table, Seat seat) {
        boolean unopposed = seat.equals(Richese.SEAT)
                && table.get(Auctions.STANDING).isEmpty()
                && Few.from(Sequence.of(table).waiting())
                        .noneMatch(other -> !other.equals(seat) && Cards.hasRoom(table, other));
        return Cards.hasRoom(table, seat) && !unopposed;
    }
}
