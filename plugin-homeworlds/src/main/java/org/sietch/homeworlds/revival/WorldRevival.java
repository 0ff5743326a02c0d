package org.sietch.homeworlds.revival;

import org.sietch.api.board.Territory;
import org.sietch.api.forces.Allowance;
import org.sietch.api.forces.Revival;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.homeworlds.common.Worlds;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

/** What Homeworlds change in revival (HOME-10 to HOME-12, WORLD-17). */
public final class WorldRevival implements Feature {
    private static final Territory SALUSA_SECUNDUS = new Territory("salusa-secundus");

    /** Whether a seat had the extra revival when it first revived forces in this phase. */
    private static final Fact<Boolean> HAD_RELIEF = Fact.flag("had-revival-relief", Lifetime.PHASE);

    @Override
    public void declare(Rules rules) {
        rules.rule("world-revival").on(Revival.RETURNING, (game, back) -> {
            game.set(Homeworld.HIGH_AT_REVIVAL.about(back.seat()), Homeworld.isHigh(game, back.seat()));
            game.set(HAD_RELIEF.about(back.seat()), relieved(game, back.seat()));
        });
        rules.openPower("homeworld.extra-revival", "HOME-11")
                .modify(
                        Revival.ALLOWANCE,
                        Allowance.Step.ADD,
                        (table, seat, allowance) -> relieved(table, seat) && !table.is(Revival.FREE_DENIED.about(seat))
                                ? allowance.withFree(allowance.free() + 1).limitAtLeast(allowance.free() + 1)
                                : allowance);
        rules.openPower("homeworld.no-free-sardaukar", "WORLD-17")
                .advanced()
                .onlyIf(setup -> setup.seats().contains(new Seat("emperor")))
                .modify(
                        Revival.ALLOWANCE,
                        Allowance.Step.DENY,
                        (table, seat, allowance) -> Homeworld.at(table, SALUSA_SECUNDUS)
                                        .filter(world -> world.faction().equals(seat) && !world.isHigh(table))
                                        .isPresent()
                                ? allowance.withoutFreeElites()
                                : allowance);
        Feature.of(new FedaykinReturn(), new RevivalHandbook()).declare(rules);
    }

    private static boolean relieved(Table table, Seat seat) {
        return table.get(HAD_RELIEF.about(seat)).orElseGet(() -> table.query(Worlds.RELIEF, seat));
    }
}
