package org.sietch.tleilaxu.revival;

import java.util.List;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Karama;
import org.sietch.api.forces.Revival;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Choice;
import org.sietch.tleilaxu.Tleilaxu;

/** The Tleilaxu special Karama: one faction revives nothing more (TLX-34, TLX-35). */
public final class Embargo implements Feature {
    @Override
    public void declare(Rules rules) {
        Power power = rules.power("tleilaxu.special-karama", "TLX-34").advanced();
        power.guard(
                Revival.DECLARED,
                (game, declared) -> declared.seat().equals(Tleilaxu.SEAT)
                        || !Karama.of(game)
                                .specialWindow(
                                        game,
                                        power,
                                        Text.of("embargo.revival-window", declared.seat(), declared.what()),
                                        () -> Karama.of(game)
                                                .special(
                                                        game,
                                                        power,
                                                        "stop-revival",
                                                        action -> action.field(
                                                                Cards.TARGET,
                                                                soFar -> Choice.oneOf(List.of(declared.seat()))),
                                                        answer -> game.tell(
                                                                "embargo.revival-stopped", declared.seat()))));
    }
}
