package org.sietch.richese.card;

import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Side;
import org.sietch.api.content.Card;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;

/** Strikes as the opponent's weapon does (RCARD-15 to RCARD-18). */
public final class MirrorWeapon implements Feature {
    private static final Piece CARD = Card.piece("mirror-weapon");

    @Override
    public void declare(Rules rules) {
        Power power = rules.openPower("card.mirror-weapon", "RCARD-15");
        power.modify(
                        Battles.WEAPON,
                        (table, side, weapon) ->
                                isPlayedBy(table, side) ? table.query(Battles.WEAPON, side.opponent()) : weapon)
                .on(
                        Battles.REVEALED,
                        Battles.Revelation.AMENDMENTS,
                        (game, battle) -> battle.sides().stream()
                                .filter(side -> isPlayedBy(game, side))
                                .forEach(side -> game.query(Battles.WEAPON, side)
                                        .ifPresent(copy ->
                                                game.invoke(power, side.seat(), Text.of("mirror.copies", copy)))));
    }

    private static boolean isPlayedBy(Table table, Side side) {
        return CARD.equals(Plan.of(table, side).lineup().weapon());
    }
}
