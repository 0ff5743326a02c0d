package org.sietch.nexus.card;

import java.util.List;
import org.sietch.api.bidding.Acquisition;
import org.sietch.api.cards.Cards;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.kernel.Seat;
import org.sietch.kernel.hook.Rules;

/** Replaces a card just bought (NCARD-32). */
public final class IxianCard extends NexusCard {
    private static final List<String> SOURCES = List.of(Acquisition.NORMAL, Acquisition.KARAMA, "blackMarket");

    public IxianCard() {
        super("ixians");
    }

    @Override
    public void declare(Rules rules) {
        NexusEffect replacement = secretAlly(rules, "replace-bought-card", "NCARD-32");
        replacement.power().on(Acquisition.DELIVERED, (game, bought) -> {
            Seat buyer = bought.buyer();
            if (!SOURCES.contains(bought.source()) || !replacement.window(game, title(replacement), List.of(buyer)))
                return;
            Cards.of(game).discardUnseen(game, buyer, bought.card());
            Cards.drawInto(game, buyer);
        });
    }
}
