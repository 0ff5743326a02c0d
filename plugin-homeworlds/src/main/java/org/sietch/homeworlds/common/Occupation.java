package org.sietch.homeworlds.common;

import java.util.List;
import java.util.Optional;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.forces.Forces;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.spice.Harvest;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;

/** Who occupies a world, and the spice that it yields (HOME-38 to HOME-42). */
public final class Occupation implements Feature {
    private static final Fact<Boolean> LOSSES_TAKEN = Fact.flag("world-losses-taken", Battles.LIFETIME);

    @Override
    public void declare(Rules rules) {
        rules.rule("occupation")
                .on(Game.SETTLE, (game, turn) -> game.all(Homeworld.ALL).forEach(world -> update(game, world)))
                .on(Battles.CONCLUDED, Battles.Aftermath.SETTLED, (game, result) -> {
                    game.set(LOSSES_TAKEN, true);
                    game.settle();
                })
                .on(Game.PHASE_ENDS, Stage.OVERRIDE, (game, phase) -> {
                    if (phase.equals(Phases.MENTAT)) game.all(Homeworld.ALL).forEach(world -> renew(game, world));
                });
        Power income = rules.openPower("homeworld.income", "HOME-41");
        income.on(
                Harvest.COLLECTED,
                Harvest.Closing.INCOME,
                (game, turn) -> game.all(Homeworld.ALL).stream()
                        .filter(world -> world.spice() > 0)
                        .forEach(world -> world.occupier(game).ifPresent(seat -> pay(game, income, world, seat))));
    }

    private static void update(Game game, Homeworld world) {
        List<Seat> present = Forces.occupants(game, world.id());
        if (present.size() != 1) return;
        Optional<Seat> occupier =
                present.get(0).equals(world.faction()) ? Optional.empty() : Optional.of(present.get(0));
        if (occupier.equals(world.occupier(game))) return;
        // All the losses of one battle are a single change.
        boolean fighting = game.get(Battle.CURRENT)
                .filter(battle -> battle.territory().equals(world.id()))
                .isPresent();
        if (!fighting || game.is(LOSSES_TAKEN)) handTo(game, world, occupier);
    }

    /** The turn is over, so the status needs forces again. */
    private static void renew(Game game, Homeworld world) {
        List<Seat> foreign = Few.from(Forces.occupants(game, world.id())).filter(seat -> !seat.equals(world.faction()));
        handTo(
                game,
                world,
                world.occupier(game)
                        .filter(foreign::contains)
                        .or(() -> Few.from(foreign).first()));
    }

    private static void handTo(Game game, Homeworld world, Optional<Seat> occupier) {
        if (occupier.equals(world.occupier(game))) return;
        Fact<Seat> fact = Homeworld.OCCUPIER.about(world.id());
        occupier.ifPresentOrElse(
                seat -> {
                    game.set(fact, seat);
                    game.tell("occupation.begins", seat, world.id());
                },
                () -> {
                    game.clear(fact);
                    game.tell("occupation.ends", world.id());
                });
    }

    private static void pay(Game game, Power income, Homeworld world, Seat occupier) {
        game.invoke(income, occupier, Text.of("occupation.income", occupier, world.spice(), world.id()));
        Harvest.collect(game, occupier, world.spice(), Spice.BANK);
        game.set(Harvest.FORAGED.about(occupier), true);
        Alliances.allyOf(game, occupier)
                .ifPresent(ally -> game.withoutAnytime(() -> share(game, world, occupier, ally)));
    }

    private static void share(Game game, Homeworld world, Seat occupier, Seat ally) {
        game.ask(
                        occupier,
                        Text.of("occupation.ask-share", world.id(), ally),
                        () -> Action.orPass(List.of(Action.of("share-world-spice")
                                .field(Auctions.AMOUNT, soFar -> Choice.number(1, world.spice())))))
                .find(Auctions.AMOUNT)
                .ifPresent(amount -> {
                    game.transfer(Spice.GOOD, amount, Spice.purse(occupier), Spice.purse(ally));
                    game.tell("occupation.shares", occupier, amount, ally);
                });
    }
}
