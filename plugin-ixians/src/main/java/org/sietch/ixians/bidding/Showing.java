package org.sietch.ixians.bidding;

import org.sietch.api.cards.Cards;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

/** Cards from the deck that one seat looks through. */
public final class Showing implements Feature {
    private static final String KIND = "looked-through";

    @Override
    public void declare(Rules rules) {
        rules.register(PlaceKind.ALL, PlaceKind.owned(KIND, Exposure.SIZE));
    }

    /** Draws as many of them as the deck can supply, and returns where they lie. */
    static Place draw(Game game, Seat seat, int count) {
        Place place = Place.of(KIND, seat);
        for (int left = count; left > 0; left--) Cards.of(game).draw(game, place);
        if (game.size(place) > 0) game.tell(Audience.of(seat), Text.of("ixians.seen", game.pieces(place)));
        return place;
    }
}
