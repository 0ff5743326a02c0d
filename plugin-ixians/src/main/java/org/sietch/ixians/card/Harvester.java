package org.sietch.ixians.card;

import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.desert.Worms;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.WindowKind;

/** Doubles a spice blow (IXCARD-17). */
public final class Harvester implements Feature {
    private static final Piece CARD = Card.piece("harvester");
    private static final WindowKind WINDOW = new WindowKind(CARD.id(), true);

    @Override
    public void declare(Rules rules) {
        rules.register(WindowKind.ALL, WINDOW);
        Power power = rules.openPower("card.harvester", "IXCARD-17");
        power.on(Worms.BLOWN, Stage.BASE, (game, blow) -> {
            if (blow.amount() == 0) return;
            Cards.window(game, WINDOW, Text.of("harvester.window", blow.amount(), blow.at()), power, CARD, () -> {
                game.transfer(Spice.GOOD, blow.amount(), Spice.BANK, blow.at().place());
                game.tell("harvester.played", blow.amount(), blow.at());
            });
        });
    }
}
