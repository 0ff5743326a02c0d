package org.sietch.classic.phase.bidding;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.sietch.api.bidding.Acquisition;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.bidding.Bid;
import org.sietch.api.bidding.Lot;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Karama;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Sequence;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;

/** Bidding round and round until all but one have passed (BID-6 to BID-11). */
final class NormalMethod {
    private static final String BID = "bid";
    private static final Text ASK = Auctions.turnToBid(Text.of("bidding.ask"));
    private static final Fact<Seat> LAST_OPENER = Fact.of("last-opener", Seat.class, Lifetime.PHASE);

    private NormalMethod() {}

    static boolean sell(Game game) {
        Optional<Seat> opener = nextOpener(game);
        if (opener.isEmpty()) return false;
        game.set(LAST_OPENER, opener.get());
        while (unsold(game)) {
            takeBids(game, opener.get());
            if (!unsold(game)) break;
            Optional<Bid> winning = game.get(Auctions.STANDING).flatMap(standing -> Bids.of(game, standing.seat()));
            if (winning.isEmpty() || !Auctions.deliverable(game)) return false;
            if (Auctioneer.mayAcquire(
                    game,
                    Auctioneer.acquisition(
                            game, winning.get().seat(), winning.get().amount()))) collect(game, winning.get());
        }
        return true;
    }

    private static Optional<Seat> nextOpener(Table table) {
        List<Seat> order = new ArrayList<>(table.seats());
        Collections.rotate(
                order,
                -table.get(LAST_OPENER).map(last -> order.indexOf(last) + 1).orElse(0));
        return Few.from(order).first(seat -> Cards.hasRoom(table, seat));
    }

    private static void takeBids(Game game, Seat opener) {
        Sequence.begin(game, Sequence.startingWith(opener, game.seats()));
        game.clear(BiddingOrders.PASSED);
        List<Seat> content = new ArrayList<>();
        Predicate<Seat> toAsk = seat -> !content.contains(seat) && Cards.hasRoom(game, seat);
        while (unsold(game) && Few.from(game.seats()).anyMatch(toAsk)) {
            if (Sequence.of(game).up().isEmpty()) Sequence.change(game, Sequence::rewound);
            Seat seat = Sequence.of(game).up().orElseThrow();
            if (!toAsk.test(seat)) {
                Sequence.change(game, Sequence::advanced);
                continue;
            }
            Answer answer = game.atRest()
                    .askWhile(
                            () -> Sequence.isUp(game, seat) && toAsk.test(seat),
                            seat,
                            ASK,
                            () -> turnActions(game, seat))
                    .orElse(null);
            // After a Karama the lot is either sold or, if the card was cancelled, the same seat goes on.
            if (answer == null || !(answer.passed() || answer.type().equals(BID))) continue;
            if (!answer.passed()) content.clear();
            else if (!game.list(BiddingOrders.PASSED).contains(seat))
                game.append(BiddingOrders.PASSED, seat, Audience.ALL);
            content.add(seat);
            Sequence.change(
                    game,
                    order -> order.actedBy(seat)
                            .advanced()
                            .locked(game.get(Auctions.STANDING).isPresent()));
        }
    }

    private static List<Action> turnActions(Game game, Seat seat) {
        List<Action> outright = lot(game).karama()
                ? Karama.action(
                        game,
                        seat,
                        "buy-with-karama",
                        action -> action.then(answer -> buyWithKarama(game, answer, true)))
                : List.of();
        return Action.orPass(Few.from(Bids.open(game, seat)).concat(outright));
    }

    /** Settles the winning bid, or clears it if its Karama was cancelled and it cannot be paid (BG-13). */
    private static void collect(Game game, Bid winning) {
        Seat seat = winning.seat();
        boolean firstTry = true;
        while (unsold(game)) {
            boolean mayUseSpice = !winning.onCredit() || !firstTry;
            Supplier<Optional<Bid>> inSpice = () -> mayUseSpice ? inSpice(game, winning) : Optional.empty();
            if (lot(game).karama() && game.size(Cards.hand(seat)) > 0) {
                Answer answer = game.ask(
                        seat, Text.of("bidding.pay", winning.amount()), () -> payActions(game, seat, inSpice.get()));
                firstTry = false;
                if (answer.find(Karama.CARD).isPresent()) continue;
            }
            Optional<Bid> payable = inSpice.get();
            game.disclose(Audience.ALL, payable.isPresent());
            if (payable.isEmpty()) {
                Bids.release(game);
                game.tell("bidding.restart", seat);
                return;
            }
            Auctioneer.settle(game, payable.get());
        }
    }

    private static Optional<Bid> inSpice(Table table, Bid bid) {
        if (!bid.onCredit()) return Optional.of(bid);
        int pledged = Math.max(0, bid.amount() - Spice.spendable(table, bid.seat(), Purpose.CARD));
        return pledged <= Spice.pledged(table, bid.seat())
                ? Optional.of(new Bid(bid.seat(), bid.amount(), pledged, false))
                : Optional.empty();
    }

    private static List<Action> payActions(Game game, Seat seat, Optional<Bid> inSpice) {
        List<Action> actions = new ArrayList<>();
        inSpice.ifPresent(bid -> actions.add(Action.of("pay-spice").priced(answer -> bid.amount())));
        List<Piece> karamas = Karama.held(game, seat);
        if (!karamas.isEmpty()) {
            actions.add(Action.of("pay-with-karama")
                    .field(Karama.CARD, soFar -> Choice.oneOf(karamas))
                    .then(answer -> buyWithKarama(game, answer, false)));
        }
        return actions.isEmpty() ? List.of(Action.of("cannot-pay")) : actions;
    }

    /** @param outright false when it pays for a win, which has had its chance to be stopped */
    private static void buyWithKarama(Game game, Answer answer, boolean outright) {
        Seat seat = answer.seat();
        Acquisition acquisition = Auctioneer.acquisition(game, seat, 0);
        boolean bought = Karama.of(game)
                .play(
                        game,
                        seat,
                        answer.get(Karama.CARD),
                        () -> !outright || Auctioneer.mayAcquire(game, acquisition),
                        () -> {
                            Auctions.of(game).close(game);
                            game.tell("bidding.taken", seat);
                            Cards.of(game).give(game, acquisition.card(), acquisition.from(), seat);
                            game.fire(Acquisition.DELIVERED, acquisition);
                        });
        if (bought) game.fire(Auctions.PURCHASED, seat);
    }

    private static boolean unsold(Table table) {
        return table.get(Auctions.LOT).isPresent();
    }

    private static Lot lot(Table table) {
        return table.get(Auctions.LOT).orElseThrow();
    }
}
