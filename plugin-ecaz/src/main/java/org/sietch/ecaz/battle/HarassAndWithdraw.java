package org.sietch.ecaz.battle;

import java.util.LinkedHashMap;
import java.util.Map;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Side;
import org.sietch.api.content.Card;
import org.sietch.api.content.ForceKind;
import org.sietch.api.forces.Forces;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.kernel.Game;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;

/** Undialed forces leave a battle for reserves, whoever wins (ECAZCARD-9 to ECAZCARD-12, HOME-37). */
final class HarassAndWithdraw implements Feature {
    static final Piece CARD = Card.piece("harass-and-withdraw");

    @Override
    public void declare(Rules rules) {
        Power power = rules.openPower("card.harass-and-withdraw", "ECAZCARD-9");
        power.modify(
                        Battles.FILLS,
                        (table, filler, fills) -> fills
                                || (filler.card().piece().equals(CARD)
                                        && !Homeworld.isHome(
                                                table,
                                                filler.side().seat(),
                                                filler.side().territory())))
                .on(
                        Battles.DECIDED,
                        Battles.Verdict.WITHDRAWAL,
                        (game, result) -> result.battle().sides().stream()
                                .filter(side ->
                                        Plan.of(game, side).lineup().cards().contains(CARD) && !result.betrayed(side))
                                .forEach(side -> withdraw(game, power, side)));
    }

    private static void withdraw(Game game, Power power, Side side) {
        Battles battles = Battles.of(game);
        Map<ForceKind, Integer> own = new LinkedHashMap<>(battles.undialed(game, side));
        own.keySet().removeIf(kind -> !kind.owner().equals(side.seat()));
        if (own.isEmpty()) return;
        Forces.of(game).recall(game, battles.locate(game, side, own));
        game.invoke(power, side.seat(), Text.of("harass.withdraws", side, Forces.describe(own)));
    }
}
