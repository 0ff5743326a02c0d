package org.sietch.ixians.bidding;

import java.util.List;
import org.sietch.api.cards.Cards;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.ixians.Ixians;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;

/** The Ixians pick their starting card from those of all factions (IX-4, IX-5). */
public final class StartingCards implements Feature {
    @Override
    public void declare(Rules rules) {
        Power power = rules.power("ixians.starting-card", "IX-4");
        power.on(Phases.DEALING, (game, phase) -> {
            Place cards = Showing.draw(game, Ixians.SEAT, game.seats().size());
            game.ask(
                    Ixians.SEAT,
                    Text.of("ixians.ask-starting-card"),
                    () -> List.of(Action.of("keep-starting-card")
                            .creditedTo(power)
                            .field(Cards.CARD, soFar -> Choice.oneOf(game.pieces(cards)))
                            .then(answer -> Cards.of(game).give(game, answer.get(Cards.CARD), cards, Ixians.SEAT))));
            game.tell("ixians.deals");
            for (Seat seat : Alliances.others(game, Ixians.SEAT))
                Cards.of(game).give(game, game.pick(game.pieces(cards)), cards, seat);
        });
    }
}
