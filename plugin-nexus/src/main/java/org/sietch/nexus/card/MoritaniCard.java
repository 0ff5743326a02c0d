package org.sietch.nexus.card;

import java.util.List;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Side;
import org.sietch.api.cards.Cards;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.kernel.hook.Rules;

/** A loser keeps one card of its plan (NCARD-43). */
public final class MoritaniCard extends NexusCard {
    public MoritaniCard() {
        super("moritani");
    }

    @Override
    public void declare(Rules rules) {
        NexusEffect keeping = secretAlly(rules, "keep-played-card", "NCARD-43");
        keeping.power().on(Battles.DECIDED, Battles.Verdict.SALVAGE, (game, result) -> {
            Side loser = result.loser().orElse(null);
            if (loser == null || Battles.keepable(game, loser).isEmpty()) return;
            keeping.window(
                            game,
                            title(keeping),
                            List.of(loser.seat()),
                            () -> List.of(Battles.keeping(keeping.action(), game, loser)))
                    .ifPresent(answer -> Battles.keep(game, loser, answer.get(Cards.CARD)));
        });
    }
}
