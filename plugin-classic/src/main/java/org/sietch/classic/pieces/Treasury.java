package org.sietch.classic.pieces;

import java.util.Optional;
import org.sietch.api.audit.Invariant;
import org.sietch.api.spice.Bill;
import org.sietch.api.spice.Payment;
import org.sietch.api.spice.Payments;
import org.sietch.api.spice.Proceeds;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;

/** Who may see spice, and who receives a payment. */
public final class Treasury implements Feature, Payments {
    /** Holds a price between its payment and the window on its income. */
    private static final Place TILL = new Place("till", "");

    @Override
    public void declare(Rules rules) {
        rules.provide(Payments.class, this);
        rules.register(
                PlaceKind.ALL,
                PlaceKind.common(Spice.BANK.kind(), Exposure.HIDDEN)
                        .withoutBottom()
                        .inPool("spice"));
        rules.register(PlaceKind.ALL, PlaceKind.owned("purse", Exposure.HIDDEN).inPool("spice"));
        rules.register(PlaceKind.ALL, PlaceKind.common("bribes", Exposure.OPEN));
        rules.register(PlaceKind.ALL, PlaceKind.common(TILL.kind(), Exposure.HIDDEN));
        rules.register(
                Invariant.ALL,
                new Invariant(
                        "reserved-spice-exists",
                        table -> Few.from(table.seats())
                                .allMatch(seat -> table.query(Spice.RESERVED, new Spice.Spending(seat, Purpose.OTHER))
                                        <= Spice.of(table, seat))));
        rules.rule("sellers-are-paid")
                .modify(
                        PAYEE,
                        Stage.BASE,
                        (table, payment, nobody) -> Optional.ofNullable(payment.seller())
                                .filter(seller -> !seller.equals(payment.payer()))
                                .map(seller -> new Payee(seller, true)));
    }

    @Override
    public Payment charge(Game game, Payment due) {
        Bill bill = new Bill(due);
        game.fire(DUE, bill);
        Payment payment = bill.payment();
        for (Payment.Share share : payment.shares()) {
            game.transfer(Spice.GOOD, share.amount(), share.from(), TILL);
            if (share.amount() > 0 && !share.source().equals(payment.payer())) {
                game.tell(
                        Audience.of(payment.payer(), share.source()),
                        Text.of("spice.share", share.source(), share.amount(), payment.payer()));
            }
        }
        return payment;
    }

    @Override
    public void distribute(Game game, Payment payment) {
        if (payment.total() == 0) return;
        Optional<Payee> payee = payment.toBank() ? Optional.empty() : game.contest(PAYEE, payment);
        int due = Few.from(payment.shares())
                .filter(share -> payee.filter(
                                it -> it.ownShareToo() || !it.seat().equals(share.source()))
                        .isPresent())
                .sum(Payment.Share::amount);
        Proceeds proceeds = new Proceeds(payment, payee.map(Payee::seat).orElse(null), due);
        game.fire(SHARING, proceeds);
        game.transfer(Spice.GOOD, payment.total(), TILL, Spice.BANK);
        proceeds.diverted().forEach((seat, amount) -> Spice.grant(game, seat, amount));
        proceeds.payee().ifPresent(seat -> {
            boolean bribe = payment.purpose().equals(Purpose.BRIBE);
            game.transfer(Spice.GOOD, proceeds.kept(), Spice.BANK, bribe ? Spice.bribes(seat) : Spice.purse(seat));
            if (!bribe) game.tell("spice.paid-to", seat);
        });
    }
}
