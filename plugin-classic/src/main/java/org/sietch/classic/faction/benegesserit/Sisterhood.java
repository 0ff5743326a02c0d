package org.sietch.classic.faction.benegesserit;

import org.sietch.api.cards.Karama;
import org.sietch.api.content.Card;
import org.sietch.api.spice.Charity;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;

/** Charity whatever they hold, and worthless cards as Karama (BG-11, BG-12). */
public final class Sisterhood implements Feature {
    private static final int CHARITY = 2;

    @Override
    public void declare(Rules rules) {
        Power charity = rules.power("bene-gesserit.charity", "BG-11").advanced().cancellable();
        Seat sisters = charity.holder();
        charity.on(Charity.OPENS, Charity.Step.ADVANTAGE, (game, turn) -> {
            int amount = Charity.worth(game, CHARITY);
            if (game.invoke(charity, sisters, Text.of("sisterhood.charity", amount)))
                Charity.give(game, sisters, amount);
        });

        rules.power("bene-gesserit.worthless-karama", "BG-12")
                .advanced()
                .cancellable()
                .modify(
                        Karama.SERVES,
                        (table, holding, serves) ->
                                serves || Card.of(table, holding.piece()).worthless());
    }
}
