package org.sietch.bots.judgement;

import org.sietch.api.cards.Holding;
import org.sietch.api.cards.Karama;
import org.sietch.api.content.Card;
import org.sietch.bots.level.Weight;

/** What treachery cards are worth to a seat. */
public final class Hand {
    private Hand() {}

    /** Its worth beside the rest of the hand, whether or not the seat has it yet. */
    public static double worth(Mind mind, Card card) {
        if (card.countsAs(Karama.CARD_ID)) return mind.weight(Weight.KARAMA);
        if (card.worthless()) {
            boolean serves = mind.table().query(Karama.SERVES, new Holding(mind.seat(), card.piece()));
            return serves ? mind.weight(Weight.SPECIAL_CARD) : -mind.weight(Weight.JUNK);
        }
        boolean weapon = card.weapon();
        if (!weapon && !card.defense()) return mind.weight(Weight.SPECIAL_CARD);
        boolean metItself = false;
        boolean slotFilled = false;
        for (Card other : mind.hand()) {
            if (!metItself && other.id().equals(card.id())) metItself = true;
            else if (other.category().equals(card.category())) return mind.weight(Weight.SPARE_CARD);
            else slotFilled |= weapon ? other.weapon() : other.defense();
        }
        return mind.weight(slotFilled ? Weight.SECOND_KIND : weapon ? Weight.WEAPON : Weight.DEFENSE);
    }

    /** The same for one more copy, as at an auction. */
    public static double worthOfAnother(Mind mind, Card card) {
        boolean arms = card.weapon() || card.defense();
        return arms && mind.hand().contains(card) ? mind.weight(Weight.SPARE_CARD) : worth(mind, card);
    }
}
