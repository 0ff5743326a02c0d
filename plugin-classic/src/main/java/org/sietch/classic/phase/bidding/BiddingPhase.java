package org.sietch.classic.phase.bidding;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.sietch.api.bidding.Acquisition;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.bidding.Lot;
import org.sietch.api.cards.Cards;
import org.sietch.api.display.Display;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;

/** Phase 4: a row of cards is auctioned. */
public final class BiddingPhase implements Feature {

    @Override
    public void declare(Rules rules) {
        rules.phase(Phases.BIDDING, BiddingPhase::play);
        rules.register(PlaceKind.ALL, PlaceKind.common(Auctions.ROW.kind(), Exposure.SIZE));
        rules.register(Display.PILES, new Display.Pile(Auctions.ROW.kind(), Auctions.ROW));
        rules.rule("row").modify(Auctions.ROW_SIZE, Stage.BASE, (table, counted, none) -> counted);
        Feature.of(new Auctioneer(), new Bids(), new BiddingOrders()).declare(rules);
    }

    private static void play(Game game) {
        game.fire(Auctions.BEFORE_COUNT, game.turn());
        int counted = withRoom(game);
        game.fire(Auctions.BEFORE_ROW, counted);
        int size = game.query(Auctions.ROW_SIZE, counted);
        if (size > 0 && game.permit(Auctions.DEALING, size)) {
            for (int left = size; left > 0; left--) Cards.of(game).draw(game, Auctions.ROW);
        }
        game.tell("bidding.row", game.size(Auctions.ROW));
        sellRow(game);
        returnRow(game);
        game.fire(Auctions.AFTER_ROW, counted);
    }

    private static void sellRow(Game game) {
        Auctions auctions = Auctions.of(game);
        int dealt = game.size(Auctions.ROW);
        for (int number = 1; number <= dealt && withRoom(game) > 0; number++) {
            game.fire(Auctions.NEXT_IN_ROW, number);
            Lot lot = new Lot(Acquisition.NORMAL, Text.of("bidding.lot", number, dealt), Auctions.ROW, null, true);
            auctions.putUp(game, lot, game.pieces(Auctions.ROW).get(0), Audience.NOBODY);
            if (!auctions.sellNormally(game)) {
                auctions.close(game);
                return;
            }
        }
    }

    /** Unsold cards go back on the deck in their original order (BID-12). */
    private static void returnRow(Game game) {
        List<Piece> unsold = new ArrayList<>(game.pieces(Auctions.ROW));
        if (unsold.isEmpty()) return;
        Collections.reverse(unsold);
        unsold.forEach(card -> game.move(card, Auctions.ROW, Cards.DECK));
        game.tell("bidding.returned", unsold.size());
    }

    private static int withRoom(Table table) {
        return Few.from(table.seats())
                .filter(seat -> Cards.hasRoom(table, seat))
                .size();
    }
}
