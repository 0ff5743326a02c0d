package org.sietch.classic.card;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Karama;
import org.sietch.api.shipping.Fee;
import org.sietch.api.shipping.Shipping;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;

/** A Karama buys half price for the active seat's shipment (KARAMA-6, KARAMA-7, KARAMA-23). */
public final class KaramaDiscount implements Feature {
    private static final String TYPE = "half-price-shipment";
    private static final Fact<Boolean> DISCOUNTED = Fact.flag("karama-discount", Lifetime.PHASE);

    /** Known to nobody, since it counts cards in the discard pile. */
    private static final Fact<Refund> REFUND = Fact.of("karama-refund", Refund.class, Lifetime.PHASE);

    /**
     * The card that goes back if the shipment is stopped.
     *
     * @param copies how many such cards the pile holds while this one is among them
     */
    public record Refund(Seat player, Piece card, int copies) {}

    @Override
    public void declare(Rules rules) {
        rules.openPower("karama.half-price", "KARAMA-6")
                .anytime(TYPE, KaramaDiscount::action)
                .modify(
                        Shipping.FEE,
                        Fee.Part.RATE,
                        (table, shipment, fee) -> table.is(DISCOUNTED.about(shipment.shipper()))
                                ? fee.halved().paidToBank()
                                : fee)
                .on(
                        Cards.DISCARD_THINNED,
                        (game, pile) -> game.seats().forEach(seat -> {
                            if (game.get(REFUND.about(seat))
                                    .filter(refund -> copies(game, refund.card()) < refund.copies())
                                    .isPresent()) game.clear(REFUND.about(seat));
                        }))
                .on(Shipping.STOPPED, (game, shipment) -> refund(game, shipment.shipper()));
    }

    private static List<Action> action(Game game, Seat seat) {
        if (Karama.playable(game, seat).isEmpty()) return List.of();
        Seat shipper = game.get(Shipping.ACTIVE)
                .filter(active -> Shipping.mayShip(game, active) && !game.is(DISCOUNTED.about(active)))
                .orElse(null);
        if (shipper == null) return List.of();
        return Karama.action(
                game,
                seat,
                TYPE,
                action -> action
                        // Naming the shipper keeps a late click from paying for the next seat.
                        .field(Cards.TARGET, soFar -> Choice.oneOf(List.of(shipper)))
                        .then(answer -> Karama.of(game).play(game, seat, answer.get(Karama.CARD), () -> {
                            Piece card = answer.get(Karama.CARD);
                            game.set(DISCOUNTED.about(shipper), true);
                            game.set(
                                    REFUND.about(shipper),
                                    new Refund(seat, card, copies(game, card) + 1),
                                    Audience.NOBODY);
                            game.tell("karama.discount", shipper);
                        })));
    }

    private static void refund(Game game, Seat shipper) {
        Optional<Refund> due =
                game.get(REFUND.about(shipper)).filter(refund -> Cards.canReceive(game, refund.player()));
        game.disclose(Audience.ALL, due.isPresent());
        due.ifPresent(refund -> {
            game.clear(REFUND.about(shipper));
            game.moveUnder(refund.card(), Cards.DISCARD, Cards.hand(refund.player()));
            game.tell("karama.refund", refund.card(), refund.player());
        });
    }

    private static int copies(Table table, Piece card) {
        return Collections.frequency(table.pieces(Cards.DISCARD), card);
    }
}
