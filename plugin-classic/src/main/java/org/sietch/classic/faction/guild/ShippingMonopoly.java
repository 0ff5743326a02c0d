package org.sietch.classic.faction.guild;

import java.util.Optional;
import org.sietch.api.shipping.Fee;
import org.sietch.api.shipping.Shipping;
import org.sietch.api.spice.Payments;
import org.sietch.api.spice.Purpose;
import org.sietch.api.turn.Victory;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;

/** The Guild is paid for shipments, ships at half price, and wins if nobody else does (GUILD-2 to GUILD-9). */
public final class ShippingMonopoly implements Feature {
    @Override
    public void declare(Rules rules) {
        Power income = rules.power("guild.income", "GUILD-2").cancellable();
        income.influence(
                Payments.PAYEE,
                (table, payment, payee) -> payment.purpose().equals(Purpose.SHIPMENT)
                                && !payment.payer().equals(income.holder())
                        ? Optional.of(new Payments.Payee(income.holder(), false))
                        : payee);

        rules.power("guild.half-price", "GUILD-6")
                .sharedWithAlly()
                .cancellable(Lifetime.TURN)
                .modify(Shipping.FEE, Fee.Part.RATE, (table, shipment, fee) -> fee.halved());

        Victory.afterLastTurn(rules.power("guild.victory", "GUILD-8"), Victory.Rank.DEFAULT, table -> true);
    }
}
