package org.sietch.classic.faction.atreides;

import org.sietch.api.bidding.Auctions;
import org.sietch.api.desert.SpiceCard;
import org.sietch.api.desert.Worms;
import org.sietch.api.shipping.Shipping;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;

/** Atreides sees each card on auction, and the next spice card (ATR-2, ATR-3). */
public final class Foresight implements Feature {
    @Override
    public void declare(Rules rules) {
        Power lots = rules.power("atreides.see-lot", "ATR-2").cancellable();
        Seat atreides = lots.holder();
        lots.on(Auctions.LOT_OFFERED, (game, lot) -> {
            Auctions auctions = Auctions.of(game);
            if (!auctions.isFaceUp(game) && game.invoke(lots, atreides, Text.of("atreides.looks-at-lot")))
                auctions.showLot(game, atreides);
        });
        Power spice = rules.power("atreides.see-spice", "ATR-3").cancellable();
        spice.on(Shipping.OPENS, Shipping.Opening.LOOK, (game, turn) -> {
            if (!game.invoke(spice, atreides, Text.of("atreides.looks-at-spice"))) return;
            Piece top = game.use(Worms.class).topCard(game);
            game.show(top, SpiceCard.DECK, Audience.of(atreides));
            game.tell(Audience.of(atreides), Text.of("atreides.next-spice-card", top));
        });
    }
}
