package org.sietch.classic.faction.emperor;

import java.util.List;
import org.sietch.api.cards.Karama;
import org.sietch.api.forces.FreeRevival;
import org.sietch.api.forces.Revival;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;

/** The Emperor's special Karama: a leader or up to three forces for free (KARAMA-21). */
public final class ImperialRevival implements Feature {
    private static final int MOST_FORCES = 3;

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("emperor.special-karama", "KARAMA-21").advanced();
        power.anytime((game, seat) -> game.phase().equals(Phases.REVIVAL)
                        && !game.is(Revival.STOPPED.about(seat))
                        && FreeRevival.possible(game, seat)
                ? Karama.of(game)
                        .special(
                                game,
                                power,
                                "imperial-revival",
                                action -> FreeRevival.fields(action, game, seat, MOST_FORCES),
                                answer -> Revival.declare(game, seat, FreeRevival.describe(answer)),
                                answer -> FreeRevival.perform(game, answer))
                : List.of());
    }
}
