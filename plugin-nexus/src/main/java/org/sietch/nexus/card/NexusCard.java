package org.sietch.nexus.card;

import java.util.function.Consumer;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;

/** What the cards have in common in declaring their effects. */
abstract class NexusCard implements Feature {
    /** The seat of the card's faction, which may be absent. */
    final Seat faction;

    NexusCard(String faction) {
        this.faction = new Seat(faction);
    }

    final NexusEffect cunning(Rules rules, String id, String rule) {
        return NexusEffect.declare(rules, faction.id(), NexusCards.Panel.CUNNING, id, rule);
    }

    final NexusEffect betrayal(Rules rules, String id, String rule) {
        return NexusEffect.declare(rules, faction.id(), NexusCards.Panel.BETRAYAL, id, rule);
    }

    final NexusEffect secretAlly(Rules rules, String id, String rule) {
        return NexusEffect.declare(rules, faction.id(), NexusCards.Panel.SECRET_ALLY, id, rule);
    }

    /** The title of an effect's window. It is the same whoever holds what. */
    static Text title(NexusEffect effect) {
        return Text.of(
                "nexus-card.window",
                effect.card(),
                effect.power(),
                Text.ref("rule", effect.power().rule().orElseThrow()));
    }

    /** Opens an effect's window for all public holders that it could serve. True if it was used. */
    static boolean anyoneUses(Game game, NexusEffect effect) {
        return effect.window(game, title(effect), game.seats());
    }

    /** A Betrayal that stops one use of a power, once Karama has had its chance. */
    static void stops(NexusEffect effect, String power, Consumer<Game> besides) {
        effect.power().guard(Game.POWER_USE, Stage.OVERRIDE, (game, use) -> {
            boolean stopped = use.power().id().equals(power) && anyoneUses(game, effect);
            if (stopped) besides.accept(game);
            return !stopped;
        });
    }
}
