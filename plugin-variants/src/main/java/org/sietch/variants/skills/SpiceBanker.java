package org.sietch.variants.skills;

import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.spice.Payment;
import org.sietch.api.spice.Payments;
import org.sietch.api.spice.Proceeds;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;

/** Earns from large payments to the bank, and buys strength with spice (SKILL-19, SKILL-20). */
final class SpiceBanker implements Feature {
    static final int MOST_BOOST = 3;
    private static final int LEAST_PAYMENT = 4;
    private static final Fact<Boolean> PAID = Fact.flag("banker-paid", Lifetime.PHASE);

    @Override
    public void declare(Rules rules) {
        Power power = Skill.SPICE_BANKER.declare(rules, "SKILL-19");
        power.on(
                        Payments.SHARING,
                        Payments.Sharing.SETTLED,
                        (game, proceeds) -> Skill.SPICE_BANKER
                                .standing(game)
                                .ifPresent(owner -> earn(game, power, owner, proceeds)))
                .modify(
                        Battles.BOOST_LIMIT,
                        (table, fielding, limit) -> Skill.SPICE_BANKER.isBorneBy(
                                        table, fielding.lineup().leader())
                                ? MOST_BOOST
                                : limit)
                .modify(
                        Battles.TOTAL,
                        Battles.Term.BONUS,
                        (table, side, total) -> Skill.SPICE_BANKER.counts(table, side)
                                ? total + 2 * Plan.of(table, side).boost()
                                : total);
    }

    private static void earn(Game game, Power power, Seat owner, Proceeds proceeds) {
        Payment payment = proceeds.payment();
        if (game.is(PAID)
                || payment.purpose().equals(Purpose.OTHER)
                || proceeds.statedToBank() < LEAST_PAYMENT
                || payment.payer().equals(owner)) return;
        game.set(PAID, true);
        game.invoke(power, owner, Text.of("banker.earns", owner));
        game.transfer(Spice.GOOD, 1, Spice.BANK, Spice.bribes(owner));
    }
}
