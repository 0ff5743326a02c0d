package org.sietch.bots.judgement;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Karama;
import org.sietch.api.content.Card;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;

/** Treachery cards: the seat's own, and those that might be anywhere else. */
public final class Hand {
    private static final double JUNK = -1;
    private static final double SPECIAL = 2;
    private static final double KARAMA = 4.5;
    private static final double FIRST_OF_ITS_KIND = 6.5;

    private Hand() {}

    public static List<Card> of(Table table, Seat seat) {
        return table.pieces(Cards.hand(seat)).stream()
                .map(piece -> Card.of(table, piece))
                .toList();
    }

    public static double worth(Table table, Seat seat, Piece piece) {
        Card card = Card.of(table, piece);
        if (card.countsAs(Karama.CARD_ID)) return KARAMA;
        if (card.worthless()) return Karama.among(table, seat, List.of(piece)).isEmpty() ? JUNK : SPECIAL;
        if (!card.weapon() && !card.defense()) return SPECIAL;
        List<Card> others = new ArrayList<>(of(table, seat));
        others.remove(card);
        if (others.stream().anyMatch(other -> other.category().equals(card.category()))) return SPECIAL;
        boolean slotFilled = others.stream().anyMatch(card.weapon() ? Card::weapon : Card::defense);
        return slotFilled ? (FIRST_OF_ITS_KIND + SPECIAL) / 2 : FIRST_OF_ITS_KIND;
    }

    /** Every copy from the main deck that the seat does not hold. It does not count discards. */
    public static List<Card> unseen(Table table, Seat seat) {
        List<Card> unseen = new ArrayList<>();
        for (Card card : table.all(Card.ALL)) {
            if (card.startsIn().equals(Cards.DECK.kind())) unseen.addAll(Collections.nCopies(card.copies(), card));
        }
        of(table, seat).forEach(unseen::remove);
        return unseen;
    }
}
