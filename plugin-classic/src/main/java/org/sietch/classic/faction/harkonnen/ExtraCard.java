package org.sietch.classic.faction.harkonnen;

import org.sietch.api.bidding.Auctions;
import org.sietch.api.cards.Cards;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;

/** Every purchase brings Harkonnen a second card (HAR-4). */
public final class ExtraCard implements Feature {
    @Override
    public void declare(Rules rules) {
        Power power = rules.power("harkonnen.extra-card", "HAR-4").cancellable();
        power.on(Auctions.PURCHASED, (game, buyer) -> {
            boolean due = buyer.equals(power.holder())
                    && Cards.hasRoom(game, buyer)
                    && game.size(Cards.DECK) + game.size(Cards.DISCARD) > 0;
            if (due && game.invoke(power, buyer, Text.of("harkonnen.extra-card"))) Cards.drawInto(game, buyer);
        });
    }
}
