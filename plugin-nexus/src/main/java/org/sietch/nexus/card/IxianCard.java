package org.sietch.nexus.card;

import java.util.List;
import org.sietch.api.bidding.Acquisition;
import org.sietch.api.cards.Cards;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.kernel.Seat;
import org.sietch.kernel.hook.Rules;

/** Keeps the Ixians out of the auction, or replaces a card just bought (NCARD-29, NCARD-30, NCARD-32). */
public final class IxianCard extends NexusCard {
    public IxianCard() {
        super("ixians");
    }

    @Override
    public void declare(Rules rules) {
        stops(betrayal(rules, "stop-inspection", "NCARD-29"), "ixians.inspection", game -> {});
        NexusEffect sabotage = betrayal(rules, "stop-technology", "NCARD-30");
        sabotage.power().advanced();
        stops(sabotage, "ixians.technology", game -> {});
        NexusEffect replacement = secretAlly(rules, "replace-bought-card", "NCARD-32");
        replacement.power().on(Acquisition.DELIVERED, (game, bought) -> {
            Seat buyer = bought.buyer();
            if (!bought.replaceable(game) || !replacement.window(game, title(replacement), List.of(buyer))) return;
            Cards.of(game).discardUnseen(game, buyer, bought.card());
            Cards.drawInto(game, buyer);
        });
    }
}
