package org.sietch.choam.finance;

import java.util.Optional;
import org.sietch.api.spice.Charity;
import org.sietch.api.spice.Spice;
import org.sietch.choam.Choam;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;

/** CHOAM takes an income each turn, and pays everyone's charity out of it (CHOAM-4 to CHOAM-7). */
public final class CharityMonopoly implements Feature {
    private static final int PER_FACTION = 2;

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("choam.charity", "CHOAM-4").cancellable(Lifetime.PHASE);
        power.on(Charity.OPENS, Charity.Step.INCOME, (game, turn) -> {
                    int income = Charity.worth(game, PER_FACTION * game.seats().size());
                    if (game.invoke(power, Choam.SEAT, Text.of("choam.income", income)))
                        Spice.grant(game, Choam.SEAT, income);
                })
                .influence(
                        Charity.DONOR,
                        (table, claimant, donor) -> claimant.equals(Choam.SEAT) || table.cancelled(power, Choam.SEAT)
                                ? donor
                                : Optional.of(Choam.SEAT));
    }
}
