package org.sietch.nexus.card;

import java.util.List;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Holding;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.kernel.Audience;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Choice;

/** A loser keeps one card of its plan (NCARD-43). */
public final class MoritaniCard extends NexusCard {
    public MoritaniCard() {
        super("moritani");
    }

    @Override
    public void declare(Rules rules) {
        NexusEffect keeping = secretAlly(rules, "keep-played-card", "NCARD-43");
        keeping.power().on(Battles.DEFEATED, (game, loser) -> {
            List<Piece> cards = Plan.of(game, loser).lineup().cards().stream()
                    .filter(card -> game.query(Battles.MAY_KEEP, new Holding(loser.seat(), card)))
                    .toList();
            if (cards.isEmpty()) return;
            keeping.window(
                            game,
                            title(keeping),
                            List.of(loser.seat()),
                            () -> List.of(keeping.action().field(Cards.CARD, soFar -> Choice.oneOf(cards))))
                    .ifPresent(answer -> game.append(Battles.KEPT.about(loser), answer.get(Cards.CARD), Audience.ALL));
        });
    }
}
