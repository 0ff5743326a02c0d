package org.sietch.richese.trade;

import java.util.List;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Holding;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.richese.Richese;

/** Richese gives its ally a Richese card (RICH-43 to RICH-46). */
public final class Gift implements Feature {

    private static final Fact<List<Piece>> CANCELLED =
            Fact.listOf("richese-gifts-cancelled", Piece.class, Lifetime.PHASE);

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("richese.gift", "RICH-43").cancellable();
        power.anytime((game, seat) -> Alliances.allyOf(game, seat)
                .filter(ally -> Cards.canReceive(game, ally))
                .map(ally -> action(game, power, ally))
                .orElse(List.of()));
    }

    private static List<Action> action(Game game, Power power, Seat ally) {
        List<Piece> cards = Few.from(Cards.free(game, Richese.SEAT))
                .filter(card ->
                        Cache.isRicheseCard(game, card) && !game.list(CANCELLED).contains(card));
        return Action.when(
                !cards.isEmpty(),
                () -> Action.of("give-card")
                        .field(Cards.CARD, soFar -> Choice.oneOf(cards))
                        .then(answer -> give(game, power, ally, answer.get(Cards.CARD))));
    }

    private static void give(Game game, Power power, Seat ally, Piece card) {
        boolean allowed = Cards.of(game)
                .holding(
                        game,
                        List.of(new Holding(Richese.SEAT, card)),
                        () -> game.invoke(power, Richese.SEAT, Text.of("gift.announced", ally)));
        if (!allowed) {
            game.append(CANCELLED, card, Richese.ALONE);
        } else if (Alliances.allied(game, Richese.SEAT, ally)
                && Cards.canPlay(game, Richese.SEAT, card)
                && Cards.canReceive(game, ally)) {
            game.tell("gift.given", ally);
            Cards.of(game).give(game, card, Cards.hand(Richese.SEAT), ally);
        }
    }
}
