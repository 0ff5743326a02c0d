package org.sietch.richese.trade;

import java.util.List;
import java.util.Optional;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.bidding.Bid;
import org.sietch.api.cards.Cards;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Sequence;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;

/** Everyone seals one bid (RICH-28 to RICH-30). */
public final class SilentAuction implements Feature {
    private static final Fact<Boolean> UNDER_WAY = Fact.flag("silent-auction", Lifetime.PHASE);

    /** No pledge can be taken back, since the part that could would betray the bid (RICH-23). */
    @Override
    public void declare(Rules rules) {
        rules.rule("silent-auction")
                .modify(
                        Spice.PLEDGE_RESERVED,
                        Stage.OVERRIDE,
                        (table, seat, reserved) -> table.is(UNDER_WAY) ? Spice.pledged(table, seat) : reserved);
    }

    static Optional<Bid> takeBids(Game game) {
        Auctions auctions = Auctions.of(game);
        game.set(UNDER_WAY, true);
        Sequence.begin(game, game.seats());
        game.atRest()
                .untilReady(
                        () -> Few.from(game.seats())
                                .filter(seat -> Cards.hasRoom(game, seat)
                                        && !game.list(Auctions.BIDDERS).contains(seat)),
                        Text.of("silent.ask"),
                        seat -> List.of(auctions.sealedBid(game, seat)));
        game.clear(UNDER_WAY);
        List<Bid> bids = Few.from(Sequence.of(game).order()).flatMap(seat -> Few.from(auctions.bidOf(game, seat)));
        game.tell("silent.bids", Few.from(bids).map(bid -> Text.of("silent.bid", bid.seat(), bid.amount())));
        return bids.stream()
                .filter(bid -> bid.amount() > 0)
                .reduce((best, next) -> next.amount() > best.amount() ? next : best);
    }
}
