package org.sietch.classic.phase.bidding;

import java.util.List;
import java.util.Optional;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.bidding.Bid;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Karama;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;

/** Standing and sealed bids, and what they reserve (SECRET-15). */
final class Bids implements Feature {
    /** The most that a Karama lets a seat bid (KARAMA-3). */
    private static final int CREDIT_LIMIT = 999;

    private static final Fact<Bid> BID = Fact.of("bid", Bid.class, Lifetime.PHASE);

    @Override
    public void declare(Rules rules) {
        rules.rule("bids")
                .modify(
                        Spice.RESERVED,
                        (table, spending, reserved) -> spending.purpose().equals(Purpose.CARD)
                                ? reserved
                                : reserved
                                        + of(table, spending.seat())
                                                .filter(bid -> !bid.onCredit())
                                                .map(bid -> bid.amount() - bid.pledged())
                                                .orElse(0))
                .modify(
                        Spice.PLEDGE_RESERVED,
                        (table, seat, reserved) ->
                                reserved + of(table, seat).map(Bid::pledged).orElse(0))
                .modify(
                        Cards.CLAIMED_SLOTS,
                        (table, seat, slots) -> table.list(Auctions.BIDDERS).contains(seat) ? slots + 1 : slots)
                .extend(Cards.COMMITTED, Bids::backingKarama)
                .modify(Cards.MAY_PART, (table, parting, allowed) -> allowed && leavesKarama(table, parting));
    }

    static Optional<Bid> of(Table table, Seat seat) {
        return table.get(BID.about(seat));
    }

    static List<Action> open(Game game, Seat seat) {
        int least = Auctions.minimum(game);
        int funds = Spice.funds(game, seat, Purpose.CARD);
        boolean credit = game.get(Auctions.LOT).orElseThrow().karama()
                && !Karama.playable(game, seat).isEmpty();
        int most = credit ? Math.max(funds, CREDIT_LIMIT) : funds;
        return Action.when(
                least <= most,
                () -> form(game, seat, "bid", least, most)
                        .noting(answer ->
                                answer.get(Auctions.AMOUNT) > funds ? List.of(Text.of("bidding.on-credit")) : List.of())
                        .then(answer -> {
                            release(game);
                            record(game, answer);
                            game.set(Auctions.STANDING, new Auctions.Standing(seat, answer.get(Auctions.AMOUNT)));
                            game.tell("bidding.bids", seat, answer.get(Auctions.AMOUNT));
                        }));
    }

    static Action sealed(Game game, Seat seat) {
        return form(game, seat, "sealed-bid", 0, Spice.funds(game, seat, Purpose.CARD))
                .then(answer -> record(game, answer));
    }

    static void release(Game game) {
        game.list(Auctions.BIDDERS).forEach(seat -> game.clear(BID.about(seat)));
        game.clear(Auctions.BIDDERS);
        game.clear(Auctions.STANDING);
    }

    /** The split is part of the bid, because asking for it later would betray a pledge. */
    private static Action form(Game game, Seat seat, String type, int least, int most) {
        Action action = Action.of(type).field(Auctions.AMOUNT, soFar -> Choice.number(least, most));
        return Spice.payable(action, game, seat, Purpose.CARD, answer -> answer.get(Auctions.AMOUNT));
    }

    private static void record(Game game, Answer answer) {
        Seat seat = answer.seat();
        int amount = answer.get(Auctions.AMOUNT);
        Bid bid = new Bid(
                seat, amount, answer.find(Spice.PLEDGED).orElse(0), amount > Spice.funds(game, seat, Purpose.CARD));
        game.set(BID.about(seat), bid, Audience.of(seat));
        game.append(Auctions.BIDDERS, seat, Audience.ALL);
    }

    private static boolean leavesKarama(Table table, Cards.Parting parting) {
        Seat seat = parting.seat();
        return of(table, seat).filter(Bid::onCredit).isEmpty()
                || Karama.held(table, seat).size()
                        > Karama.among(table, seat, parting.cards()).size();
    }

    /** Any Karama will do, so only the last one is tied up. */
    private static List<Piece> backingKarama(Table table, Seat seat) {
        if (of(table, seat).filter(Bid::onCredit).isEmpty()) return List.of();
        List<Piece> karamas = Karama.held(table, seat);
        return karamas.size() == 1 ? karamas : List.of();
    }
}
