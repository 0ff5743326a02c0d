package org.sietch.classic.diplomacy;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.cards.Cards;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Leaders;
import org.sietch.kernel.Named;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Derived;

/**
 * A card that a seat knows and the table does not (ALLY-17).
 *
 * @param whereabouts what everyone may be told about it
 */
public record Secret(String source, Text whereabouts, Piece piece) implements Named {
    /** What a seat could show now. */
    private static final Derived<Seat, Boolean> ANY = Derived.of(Secret::knowsAny);

    static List<Secret> of(Table table, Seat seat) {
        Table own = table.seenBy(seat);
        Table open = table.seenBy(null);
        List<Secret> secrets = new ArrayList<>();
        if (open.get(Auctions.LOT_CARD).isEmpty()) {
            own.get(Auctions.LOT_CARD)
                    .ifPresent(card -> secrets.add(new Secret(
                            "lot",
                            Text.of(
                                    "secret.lot",
                                    own.get(Auctions.LOT).orElseThrow().title()),
                            card)));
        }
        Map<Place, Text> places = new LinkedHashMap<>();
        places.put(Cards.hand(seat), Text.of("secret.hand", seat));
        places.put(Leaders.traitors(seat), Text.of("secret.traitor", seat));
        for (Display.Pile pile : table.all(Display.PILES))
            places.put(pile.place(), Text.of("secret.pile", Text.ref("pile", pile.id())));
        places.forEach((place, whereabouts) -> {
            List<Piece> known = new ArrayList<>(own.pieces(place));
            open.pieces(place).forEach(known::remove);
            known.forEach(piece -> secrets.add(new Secret(place.kind(), whereabouts, piece)));
        });
        return secrets;
    }

    /** Whether {@link #of} finds anything. It is asked for every view, and nearly every seat has a traitor. */
    static boolean any(Table table, Seat seat) {
        return table.recall(ANY, seat);
    }

    private static boolean knowsAny(Table table, Seat seat) {
        Place traitors = Leaders.traitors(seat);
        return table.pieces(traitors).size()
                        > table.seenBy(null).pieces(traitors).size()
                || !of(table, seat).isEmpty();
    }

    @Override
    public String id() {
        return source + "/" + piece.id();
    }

    @Override
    public Text text() {
        return Text.of("secret.is", whereabouts, piece);
    }
}
