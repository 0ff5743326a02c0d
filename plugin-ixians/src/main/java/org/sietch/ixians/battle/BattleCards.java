package org.sietch.ixians.battle;

import java.util.List;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.content.Components;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.plugin.Contents;

/** The cards of this box that go in a battle plan. Their data says all that they do (IXCARD-1 to IXCARD-16). */
public final class BattleCards implements Feature {
    /** One more of each joins those of the base deck. */
    private static final List<String> REPRINTS = List.of("shield", "snooper");

    private final List<Card> cards;

    private BattleCards(List<Card> cards) {
        this.cards = cards;
    }

    public static BattleCards load(Contents contents) {
        return new BattleCards(
                Components.load(contents, "data/battle-cards.json").cards());
    }

    @Override
    public void declare(Rules rules) {
        Card.shared(cards).declare(rules);
        rules.prepare(game -> {
            REPRINTS.forEach(id -> game.create(Card.piece(id), Cards.DECK));
            game.shuffle(Cards.DECK);
        });
    }
}
