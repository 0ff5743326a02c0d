package org.sietch.variants.tech;

import java.util.List;
import org.sietch.api.forces.Arrival;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Revival;
import org.sietch.api.spice.Charity;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;

/** A token that was triggered pays its holder when the phase ends (TECH-3 to TECH-8). */
final class TechIncome implements Feature {
    private static final Fact<Token> TRIGGERED = Fact.of("tech-token-triggered", Token.class, Lifetime.PHASE);

    @Override
    public void declare(Rules rules) {
        Power income = rules.openPower("tech.income", "TECH-3");
        income.on(Charity.GIVEN, (game, seat) -> trigger(game, Token.SPICE_PRODUCTION, seat))
                .on(Revival.RETURNED, (game, back) -> {
                    if (!back.free().isEmpty()) trigger(game, Token.AXLOTL_TANKS, back.seat());
                })
                .on(Arrival.PLACED, (game, arrival) -> {
                    if (arrival.offPlanet() && arrival.entry().manner() != Entry.Manner.SEND)
                        trigger(game, Token.HEIGHLINERS, arrival.seat());
                })
                .on(
                        Game.PHASE_ENDS,
                        Stage.OVERRIDE,
                        (game, phase) -> game.get(TRIGGERED).ifPresent(token -> pay(game, income, token)));
    }

    private static void trigger(Game game, Token token, Seat seat) {
        if (token.triggeredBy(game, seat)) game.set(TRIGGERED, token);
    }

    private static void pay(Game game, Power income, Token token) {
        for (Seat seat : game.seats()) {
            List<Token> held = Token.of(game, seat);
            if (held.contains(token) && game.invoke(income, seat, Text.of("tech.pays", token, seat, held.size())))
                Spice.grant(game, seat, held.size());
        }
    }
}
