package org.sietch.homeworlds.world;

import java.util.List;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.cards.Cards;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.spice.Harvest;
import org.sietch.api.spice.Spice;
import org.sietch.homeworlds.common.Natives;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;

/** The Harkonnen world (WORLD-5 to WORLD-7). */
public final class GiediPrime implements Feature {
    private static final Seat HARKONNEN = Natives.HARKONNEN;
    private static final int BONUS = 2;

    @Override
    public void declare(Rules rules) {
        Power bonus = rules.openPower("giedi-prime.bonus", "WORLD-5");
        bonus.on(Harvest.COLLECTED, Harvest.Closing.BONUS, (game, turn) -> {
            if (game.is(Harvest.FORAGED.about(HARKONNEN))
                    && Homeworld.isHigh(game, HARKONNEN)
                    && game.invoke(bonus, HARKONNEN, Text.of("giedi-prime.bonus", BONUS)))
                Spice.grant(game, HARKONNEN, BONUS);
        });
        Natives.bar(
                rules,
                "giedi-prime-occupied",
                HARKONNEN,
                "harkonnen.extra-card",
                table -> Homeworld.occupier(table, HARKONNEN).isPresent());
        Power card = rules.openPower("giedi-prime.extra-card", "WORLD-7");
        card.on(Auctions.PURCHASED, (game, buyer) -> {
            if (buyer.equals(HARKONNEN)) game.withoutAnytime(() -> divert(game, card));
        });
    }

    private static void divert(Game game, Power power) {
        List<Seat> able = Few.from(Homeworld.occupyingSide(game, HARKONNEN)).filter(seat -> Cards.hasRoom(game, seat));
        if (able.isEmpty() || game.size(Cards.DECK) + game.size(Cards.DISCARD) == 0) return;
        Seat receiver = able.size() == 1
                ? able.get(0)
                : game.ask(
                                able.get(0),
                                Text.of("giedi-prime.ask"),
                                () -> List.of(Action.of("assign-extra-card")
                                        .field(Cards.TARGET, soFar -> Choice.oneOf(able))))
                        .get(Cards.TARGET);
        game.invoke(power, receiver, Text.of("giedi-prime.card", receiver));
        Cards.drawInto(game, receiver);
    }
}
