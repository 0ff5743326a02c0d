package org.sietch.homeworlds.common;

import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Side;
import org.sietch.api.forces.Cause;
import org.sietch.api.forces.Forces;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;

/** The native's advantages in a battle on its world (HOME-30 to HOME-35). */
public final class WorldBattles implements Feature {
    /** Read once, as the plans are revealed. */
    private static final Fact<Integer> BONUS = Fact.of("world-battle-bonus", Integer.class, Battles.LIFETIME);

    @Override
    public void declare(Rules rules) {
        rules.openPower("homeworld.bonus", "HOME-30")
                .on(
                        Battles.REVEALED,
                        Battles.Revelation.MARKERS,
                        (game, battle) -> Homeworld.at(game, battle.territory()).ifPresent(world -> {
                            game.set(BONUS, world.face(game).bonus());
                            if (battle.seats().contains(world.faction()))
                                game.tell(
                                        "world.adds-bonus",
                                        world.faction(),
                                        world.face(game).bonus());
                        }))
                .modify(
                        Battles.TOTAL,
                        Battles.Term.GROUND,
                        (table, side, total) -> atHome(table, side)
                                ? total + 2 * table.get(BONUS).orElse(0)
                                : total)
                .guard(Forces.DOOMED, (game, loss) -> {
                    if (!loss.cause().equals(Cause.EXPLOSION)
                            || !Homeworld.isHome(
                                    game, loss.seat(), loss.stacks().get(0).at().territory())) return true;
                    Forces.of(game).lose(game, loss.stacks(), game.get(BONUS).orElseThrow(), loss.cause());
                    return false;
                });
        rules.rule("world-battles")
                .modify(
                        Battles.CALLERS,
                        Stage.OVERRIDE,
                        (table, side, callers) -> Homeworld.at(table, side.territory())
                                .map(world -> Few.from(callers)
                                        .filter(caller -> caller.equals(world.faction()) && atHome(table, side)))
                                .orElse(Few.from(callers)))
                .extend(
                        Battles.PLAN_NOTES,
                        (table, side) -> Few.from(Homeworld.at(table, side.territory())
                                .filter(world -> atHome(table, side))
                                .map(world -> Text.of(
                                        "world.plan-note", world.face(table).bonus()))));
    }

    private static boolean atHome(Table table, Side side) {
        return Homeworld.isHome(table, side.seat(), side.territory());
    }
}
