package org.sietch.tleilaxu.revival;

import java.util.function.BiPredicate;
import org.sietch.api.forces.Allowance;
import org.sietch.api.forces.Revival;
import org.sietch.api.spice.Payments;
import org.sietch.api.spice.Purpose;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Stage;

/** Forces and leaders at half price. Once it is cancelled, the next revival that is paid for costs the full price (TLX-36). */
final class HalfPrice {
    private HalfPrice() {}

    static void declare(Power power, BiPredicate<Table, Seat> enjoys) {
        Lifetime untilPaid = new Lifetime(power.id());
        power.cancellable(untilPaid)
                .influence(
                        Revival.ALLOWANCE,
                        Allowance.Step.GRANT,
                        (table, seat, allowance) -> enjoys.test(table, seat) ? allowance.halved() : allowance)
                .influence(
                        Revival.LEADER_PRICE,
                        Stage.OVERRIDE,
                        (table, disc, price) -> enjoys.test(table, disc.seat()) ? (price + 1) / 2 : price)
                .on(Payments.DUE, (game, bill) -> {
                    if (bill.payment().purpose().equals(Purpose.REVIVAL)
                            && enjoys.test(game, bill.payment().payer())) game.expire(untilPaid);
                })
                .atEndOf(Phases.REVIVAL, game -> game.expire(untilPaid));
    }
}
