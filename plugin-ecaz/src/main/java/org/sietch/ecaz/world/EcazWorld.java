package org.sietch.ecaz.world;

import java.util.List;
import java.util.Optional;
import org.sietch.api.battle.Plan;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Victory;
import org.sietch.ecaz.Ecaz;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Few;
import org.sietch.kernel.Outcome;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;

/** A High Ecaz earns from poison, and can win by occupying worlds (WORLD-43, WORLD-44). */
public final class EcazWorld implements Feature {
    private static final int POISON_INCOME = 3;
    private static final int WORLDS_TO_WIN = 2;

    @Override
    public void declare(Rules rules) {
        Power income = rules.power("ecaz.poison-income", "WORLD-43").onlyIf(Homeworld::inPlay);
        income.on(Cards.DISCARDED, Stage.BASE, (game, discard) -> {
            if (!Homeworld.isHigh(game, Ecaz.SEAT)) return;
            int spice = POISON_INCOME
                    * Few.from(discard.cards())
                            .filter(card -> isPoison(game, discard, card))
                            .size();
            game.disclose(Audience.ALL, spice);
            if (spice > 0 && game.invoke(income, Ecaz.SEAT, Text.of("ecaz-world.poison", spice)))
                Spice.grant(game, Ecaz.SEAT, spice);
        });
        Power victory = rules.power("ecaz.world-victory", "WORLD-44").onlyIf(Homeworld::inPlay);
        victory.influence(Victory.CLAIM, Victory.Rank.STRONGHOLDS, (table, turn, claim) -> {
            if (claim.isPresent() || !conquers(table)) return claim;
            List<Seat> side = Alliances.side(table, Ecaz.SEAT);
            return Optional.of(new Victory.Claim(
                    Victory.Rank.STRONGHOLDS, new Outcome(side, Text.of("victory.by-power", side, victory))));
        });
    }

    /** A card that is a weapon only at a pinch counts just after it has been one. */
    private static boolean isPoison(Table table, Cards.Discard discard, Piece piece) {
        Card card = Card.of(table, piece);
        if (card.weapon()) return card.strikesWith(Card.POISON);
        return discard.faceUp()
                && card.strikesWith(Card.POISON)
                && table.get(Plan.SEALED.about(discard.seat()))
                        .filter(plan -> piece.equals(plan.lineup().weapon()))
                        .isPresent();
    }

    private static boolean conquers(Table table) {
        List<Seat> side = Alliances.side(table, Ecaz.SEAT);
        return Homeworld.isHigh(table, Ecaz.SEAT)
                && Ecaz.sharedStrongholds(table) > 0
                && table.all(Homeworld.ALL).stream()
                                .filter(world -> !side.contains(world.faction())
                                        && world.occupier(table)
                                                .filter(side::contains)
                                                .isPresent())
                                .map(Homeworld::faction)
                                .distinct()
                                .count()
                        >= WORLDS_TO_WIN;
    }
}
