package __package__;

import java.util.List;
import java.util.function.BiConsumer;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Handbook;
import org.sietch.api.nexus.NexusCards.Panel;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.*;
import org.sietch.kernel.hook.*;

/** The three panels of the faction's Nexus card. */
final class NexusPanels implements Feature {
    @Override
    public void declare(Rules rules) {
        panel(rules, Panel.CUNNING, "__id__-windfall", "__RULE__-5", (game, holder) -> Spice.grant(game, holder, 4));
        panel(rules, Panel.SECRET_ALLY, "__id__-favor", "__RULE__-7", (game, holder) -> Spice.grant(game, holder, 2));
        panel(rules, Panel.BETRAYAL, "__id__-ambush", "__RULE__-6", (game, holder) ->
                game.cancel(Caravans.POWER, Caches.OWNER, Lifetime.TURN));
    }

    private static void panel(Rules rules, Panel panel, String id, String rule, BiConsumer<Game, Seat> act) {
        NexusEffect effect = NexusEffect.declare(rules, __Class__Plugin.ID, panel, id, rule);
        Text title = Text.of("__id__.card", effect.power());
        // The window waits for every seat that might hold this card, so it does not show who does.
        effect.power().atStartOf(Phases.SHIPMENT, game ->
                effect.window(game, title, game.seats(), () -> List.of(effect.action()))
                        .ifPresent(answer -> act.accept(game, answer.seat())));
        rules.register(Handbook.ALL, new Handbook(id, List.of(Advice.worth(id, counsel -> 2))));
    }
}
