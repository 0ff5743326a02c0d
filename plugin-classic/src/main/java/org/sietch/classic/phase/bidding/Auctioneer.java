package org.sietch.classic.phase.bidding;

import java.util.List;
import java.util.Optional;
import org.sietch.api.bidding.Acquisition;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.bidding.Bid;
import org.sietch.api.bidding.Lot;
import org.sietch.api.cards.Cards;
import org.sietch.api.spice.Payment;
import org.sietch.api.spice.Payments;
import org.sietch.api.spice.Purpose;
import org.sietch.api.turn.Sequence;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;

/** Puts lots up and settles them, whatever the method of bidding. */
final class Auctioneer implements Feature, Auctions {
    private static final Fact<Audience> KNOWERS = Fact.of("lot-knowers", Audience.class, Lifetime.PHASE);

    @Override
    public void declare(Rules rules) {
        rules.provide(Auctions.class, this);
    }

    @Override
    public void putUp(Game game, Lot lot, Piece card, Audience knowers) {
        game.set(LOT, lot);
        letKnow(game, card, knowers);
        game.tell("bidding.up", lot.title());
        game.fire(LOT_OFFERED, lot);
    }

    @Override
    public void showLot(Game game, Seat seat) {
        Piece card = game.get(LOT_CARD).orElseThrow();
        letKnow(game, card, game.get(KNOWERS).orElseThrow().and(Audience.of(seat)));
        game.tell(Audience.of(seat), Text.of("bidding.seen", card));
    }

    @Override
    public boolean isFaceUp(Table table) {
        return table.get(KNOWERS).filter(Audience::everyone).isPresent();
    }

    @Override
    public List<Action> openBid(Game game, Seat seat) {
        return Bids.open(game, seat);
    }

    @Override
    public Action sealedBid(Game game, Seat seat) {
        return Bids.sealed(game, seat);
    }

    @Override
    public Optional<Bid> bidOf(Table table, Seat seat) {
        return Bids.of(table, seat);
    }

    @Override
    public boolean sellNormally(Game game) {
        return NormalMethod.sell(game);
    }

    @Override
    public void sell(Game game, Bid winning) {
        if (mayAcquire(game, acquisition(game, winning.seat(), winning.amount()))) settle(game, winning);
    }

    /** What a seat would get from the lot that is up. */
    static Acquisition acquisition(Table table, Seat buyer, int price) {
        Lot lot = table.get(LOT).orElseThrow();
        return new Acquisition(
                price == 0 ? Acquisition.KARAMA : lot.origin(),
                buyer,
                lot.seller(),
                price,
                table.get(LOT_CARD).orElseThrow(),
                lot.from());
    }

    /** If not, the lot is over. */
    static boolean mayAcquire(Game game, Acquisition acquisition) {
        boolean allowed = game.permit(Acquisition.PROPOSED, acquisition);
        if (!allowed) Auctions.of(game).close(game);
        return allowed;
    }

    static void settle(Game game, Bid winning) {
        Lot lot = game.get(LOT).orElseThrow();
        Piece card = game.get(LOT_CARD).orElseThrow();
        Auctions.of(game).close(game);
        game.tell("bidding.sold", winning.seat(), winning.amount());
        List<Payment.Share> shares = Payment.Share.split(game, winning.seat(), winning.amount(), winning.pledged());
        Auctions.of(game)
                .purchase(
                        game,
                        new Payment(Purpose.CARD, lot.origin(), winning.seat(), shares, lot.seller(), false),
                        card,
                        lot.from());
    }

    @Override
    public void close(Game game) {
        Bids.release(game);
        List.of(LOT, LOT_CARD, KNOWERS, Sequence.CURRENT, BiddingOrders.PASSED).forEach(game::clear);
    }

    @Override
    public void purchase(Game game, Payment payment, Piece card, Place from) {
        Payments payments = game.use(Payments.class);
        Payment made = payments.charge(game, payment);
        Cards.of(game).give(game, card, from, payment.payer());
        game.fire(
                Acquisition.DELIVERED,
                new Acquisition(payment.occasion(), payment.payer(), payment.seller(), payment.total(), card, from));
        payments.distribute(game, made);
        game.fire(PURCHASED, payment.payer());
    }

    private static void letKnow(Game game, Piece card, Audience knowers) {
        game.set(KNOWERS, knowers);
        game.set(LOT_CARD, card, knowers);
        game.disclose(knowers, card.id());
    }
}
