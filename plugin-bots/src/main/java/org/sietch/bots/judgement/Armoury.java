package org.sietch.bots.judgement;

import java.util.Collections;
import java.util.List;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.bots.level.Skill;
import org.sietch.bots.memory.Sighting;
import org.sietch.kernel.Few;
import org.sietch.kernel.hook.Derived;

/** The chances that a hand has each kind of weapon, and then the defense against each. */
final class Armoury {
    static final int KINDS = 2;

    private static final List<String> ATTACKS = List.of(Card.PROJECTILE, Card.POISON);

    /** The whole main deck, for a level that does not count. */
    static final Derived<String, Few<Card>> DECK = Derived.lasting((table, any) -> Few.from(table.all(Card.ALL))
            .filter(card -> card.startsIn().equals(Cards.DECK.kind()))
            .flatMap(card -> Collections.nCopies(card.copies(), card)));

    private static final Derived<String, double[]> DECK_SHARES =
            Derived.lasting((table, any) -> shares(table.recall(DECK, "")));

    /** As bits, the chances that a card makes certain. */
    private static final Derived<String, Integer> USES =
            Derived.lasting((table, id) -> uses(table.lookup(Card.ALL, id)));

    private final Mind mind;
    private final double[] shares;

    Armoury(Mind mind) {
        this.mind = mind;
        shares = mind.has(Skill.COUNTING) ? shares(mind.unseen()) : mind.table().recall(DECK_SHARES, "");
    }

    double[] chances(Sighting hand) {
        int certain = 0;
        for (Card card : hand.known()) certain |= mind.table().recall(USES, card.id());
        double[] chances = new double[2 * KINDS];
        for (int i = 0; i < chances.length; i++) {
            double lacks = (certain >> i & 1) != 0 ? 0 : 1;
            for (int cards = i < KINDS ? hand.mayStrike() : hand.mayGuard(); cards > 0; cards--) lacks *= 1 - shares[i];
            chances[i] = 1 - lacks;
        }
        return chances;
    }

    private static double[] shares(List<Card> cards) {
        double[] shares = new double[2 * KINDS];
        for (Card card : cards) {
            int uses = uses(card);
            for (int i = 0; i < shares.length; i++) shares[i] += (uses >> i & 1) / (double) cards.size();
        }
        return shares;
    }

    private static int uses(Card card) {
        int uses = 0;
        for (int kind = 0; kind < KINDS; kind++) {
            if (card.asWeapon().contains(ATTACKS.get(kind)) || card.has(Card.LASGUN)) uses |= 1 << kind;
            if (card.asDefense().contains(ATTACKS.get(kind))) uses |= 1 << (KINDS + kind);
        }
        return uses;
    }
}
