package org.sietch.tleilaxu.revival;

import java.util.Optional;
import org.sietch.api.forces.Revival;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.spice.Payments;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.tleilaxu.Tleilaxu;

/** The Tleilaxu are paid for every revival (TLX-18 to TLX-20, WORLD-32). */
public final class Income implements Feature {
    private static final Fact<Boolean> EARNED = Fact.flag("free-revival-income", Lifetime.PHASE);
    private static final Fact<Boolean> BEGAN_LOW = Fact.flag("tleilax-began-low", Lifetime.PHASE);

    @Override
    public void declare(Rules rules) {
        Power income = rules.power("tleilaxu.revival-income", "TLX-18").cancellable(Revival.LIFETIME);
        income.influence(
                        Payments.PAYEE,
                        (table, payment, payee) -> payment.purpose().equals(Purpose.REVIVAL)
                                        && !payment.payer().equals(Tleilaxu.SEAT)
                                ? Optional.of(new Payments.Payee(Tleilaxu.SEAT, true))
                                : payee)
                .atStartOf(Phases.REVIVAL, game -> game.set(BEGAN_LOW, Homeworld.isLow(game, Tleilaxu.SEAT)))
                .on(Revival.RETURNED, Stage.BASE, (game, back) -> forFreeRevival(game, income, back));
        Power ghola = rules.power("tleilaxu.ghola-card-income", "TLX-20").cancellable();
        ghola.on(Revival.GHOLA_PLAYED, (game, seat) -> {
            if (game.invoke(ghola, Tleilaxu.SEAT, Text.of("income.ghola-card"))) Spice.grant(game, Tleilaxu.SEAT, 1);
        });
        new EarlyRevival(income).declare(rules);
    }

    private static void forFreeRevival(Game game, Power income, Revival.Return back) {
        Seat seat = back.seat();
        boolean own = seat.equals(Tleilaxu.SEAT);
        if (back.free().isEmpty() || game.is(EARNED.about(seat)) || (!own && game.is(BEGAN_LOW))) return;
        game.set(EARNED.about(seat), true);
        // The window on a price that was paid to them has covered this spice too.
        boolean stands = (!own && back.price() > 0)
                ? !game.cancelled(income, seat)
                : game.invoke(income, seat, Text.of("income.due", seat));
        if (!stands) return;
        Spice.grant(game, Tleilaxu.SEAT, 1);
        game.tell("income.free-revival", seat);
    }
}
