package org.sietch.homeworlds.world;

import java.util.List;
import org.sietch.api.battle.Battle;
import org.sietch.api.board.Board;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.shipping.Shipping;
import org.sietch.homeworlds.common.Natives;
import org.sietch.kernel.Seat;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;

/** The Bene Gesserit world (WORLD-24 to WORLD-26). */
public final class WallachNine implements Feature {
    private static final Seat SISTERS = Natives.SISTERS;

    @Override
    public void declare(Rules rules) {
        rules.rule("wallach-ix")
                .modify(
                        Shipping.ESCORT,
                        (table, entry, most) -> entry.seat().equals(SISTERS)
                                        && Homeworld.isHigh(table, SISTERS)
                                        && Board.of(table)
                                                .land(entry.to().territory())
                                                .haven()
                                ? 2
                                : most)
                .extend(
                        Power.BARRED,
                        (table, seat) -> Battle.sideOf(table, seat)
                                        .filter(side -> Homeworld.occupyingSide(table, SISTERS)
                                                .contains(side.opponent().seat()))
                                        .isPresent()
                                ? List.of("bene-gesserit.voice")
                                : List.of());
        Natives.bar(
                rules, "wallach-ix-low", SISTERS, "bene-gesserit.accompany", table -> Homeworld.isLow(table, SISTERS));
    }
}
