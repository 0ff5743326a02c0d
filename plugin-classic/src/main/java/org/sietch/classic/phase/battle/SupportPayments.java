package org.sietch.classic.phase.battle;

import java.util.ArrayList;
import java.util.List;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Result;
import org.sietch.api.battle.Side;
import org.sietch.api.battle.Sponsor;
import org.sietch.api.spice.Payment;
import org.sietch.api.spice.Payments;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;

/** The spice in the plans is taken with the result, and reaches its payees once they have had their say (BATTLE-15). */
final class SupportPayments implements Feature {
    @Override
    public void declare(Rules rules) {
        rules.rule("support")
                .extend(
                        Battles.PAYOUTS,
                        Stage.BASE,
                        (table, side) -> List.of(Payment.own(
                                Purpose.SUPPORT,
                                Phases.BATTLE,
                                side.seat(),
                                Plan.of(table, side).dial().spice())))
                .on(Battles.CONCLUDED, Battles.Aftermath.PAYOUT, (game, result) -> {
                    for (Side side : payers(result))
                        game.query(Battles.PAYOUTS, side)
                                .forEach(payment -> Payments.of(game).distribute(game, payment));
                });
    }

    static void charge(Game game, Result result) {
        for (Side side : payers(result)) {
            Seat seat = side.seat();
            Plan plan = Plan.of(game, side);
            Spice.spend(game, seat, plan.boost());
            if (plan.dial().spice() == 0) continue;
            int subsidy = Math.min(plan.dial().spice(), game.contest(Battles.SUBSIDY, side));
            List<Payment.Share> shares = new ArrayList<>(List.of(
                    Payment.Share.own(seat, Sponsor.ownShare(game, side) - subsidy),
                    new Payment.Share(seat, Spice.BANK, subsidy)));
            game.get(Sponsor.STANDING.about(side))
                    .ifPresent(sponsor -> shares.add(Payment.Share.own(sponsor.seat(), sponsor.spice())));
            Payments.of(game).charge(game, new Payment(Purpose.SUPPORT, Phases.BATTLE, seat, shares, null, false));
        }
    }

    private static List<Side> payers(Result result) {
        return Few.from(result.battle().sides()).filter(side -> !result.byTraitor() || result.betrayed(side));
    }
}
