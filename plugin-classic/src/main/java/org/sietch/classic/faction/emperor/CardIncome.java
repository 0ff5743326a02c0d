package org.sietch.classic.faction.emperor;

import java.util.Optional;
import org.sietch.api.spice.Payments;
import org.sietch.api.spice.Purpose;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;

/** What others pay the bank for cards goes to the Emperor (EMP-2, EMP-3). */
public final class CardIncome implements Feature {
    @Override
    public void declare(Rules rules) {
        Power power = rules.power("emperor.card-income", "EMP-2").cancellable();
        power.influence(
                Payments.PAYEE,
                (table, payment, payee) -> payee.isEmpty()
                                && payment.purpose().equals(Purpose.CARD)
                                && !payment.payer().equals(power.holder())
                        ? Optional.of(new Payments.Payee(power.holder(), true))
                        : payee);
    }
}
