package org.sietch.richese.card;

import java.util.List;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Side;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Offer;
import org.sietch.kernel.hook.Rules;
import org.sietch.richese.trade.Cache;

/** Each combatant in turn may play cards before plans are made (RCARD-5). */
public final class BeforePlans implements Feature {
    static final Offer<Side> CARDS = Offer.named("richese-cards-before-plans");

    @Override
    public void declare(Rules rules) {
        rules.rule("richese-cards-before-plans").on(Battles.PREPARING, Battles.Preparation.CARDS, (game, battle) -> {
            for (Side side : battle.sides()) {
                boolean played = true;
                while (played) {
                    played = Cache.window(
                            game,
                            List.of(ResidualPoison.CARD, JuiceOfSapho.CARD),
                            Text.of("before-plans.window"),
                            List.of(side.seat()),
                            seat -> game.offers(CARDS, seat, side));
                }
            }
        });
    }
}
