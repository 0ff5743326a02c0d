package org.sietch.choam.worthless;

import org.sietch.api.cards.Karama;
import org.sietch.choam.Choam;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

/** Blocks a Karama, and bars its player from any other in that phase (CHOAM-27 to CHOAM-29). */
public final class KullWahad implements Feature {
    @Override
    public void declare(Rules rules) {
        Worthless.Use use = Worthless.Use.declare(rules, "kull-wahad", "CHOAM-27");
        // The card itself comes with another box. Without it or the Nexus card, the window asks nobody.
        use.power().guard(Karama.DECLARED, (game, karama) -> {
            Seat seat = karama.seat();
            if (seat.equals(Choam.SEAT)) return true;
            use.window(
                    game,
                    Text.of("kull-wahad.window", seat),
                    action -> action,
                    answer -> seat.text(),
                    answer -> game.set(Karama.BARRED.about(seat), true));
            return !game.is(Karama.BARRED.about(seat));
        });
    }
}
