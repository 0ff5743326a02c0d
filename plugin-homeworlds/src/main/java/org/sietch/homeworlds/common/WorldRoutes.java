package org.sietch.homeworlds.common;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.sietch.api.board.Land;
import org.sietch.api.board.Territory;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.shipping.Movement;
import org.sietch.api.shipping.Route;
import org.sietch.api.shipping.Shipping;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;

/** The ways to, from and between worlds (HOME-16 to HOME-26, HOME-47). */
public final class WorldRoutes implements Feature {
    private static final Route TO_WORLD = Route.of("ship-to-world", Route.Kind.FROM_RESERVES, true, null);
    private static final Route FROM_WORLD = Route.of("ship-from-world", Route.Kind.ACROSS, true, null);

    @Override
    public void declare(Rules rules) {
        rules.rule("world-routes")
                .extend(Shipping.ROUTES, (table, seat) -> {
                    Predicate<Land> foreign = foreignTo(table, seat);
                    return List.of(
                            TO_WORLD.between(Land::onMap, foreign),
                            FROM_WORLD.between(foreign, foreign.or(Land::onMap)));
                })
                .modify(Shipping.ROUTES, Stage.OVERRIDE, WorldRoutes::withLiftOff)
                .modify(
                        Forces.OBSTACLE,
                        Forces.Check.ALLY,
                        (table, entry, earlier) ->
                                belongsToAlly(table, entry) ? Optional.of(Text.of("closed.allied-world")) : earlier)
                .modify(
                        Alliances.PERMITTED,
                        (table, pair, permitted) -> permitted && !entangled(table, pair.get(0), pair.get(1)));
        rules.openPower("homeworld.transfer", "HOME-47")
                .onlyIf(setup -> setup.advanced() && setup.seats().contains(Natives.EMPEROR))
                .offer(Shipping.TURN_ACTIONS, (game, seat, same) -> transfer(game, seat));
    }

    public static Predicate<Land> foreignTo(Table table, Seat seat) {
        List<Territory> foreign = Few.from(table.all(Homeworld.ALL))
                .filter(world -> !world.faction().equals(seat))
                .map(Homeworld::id);
        return land -> foreign.contains(land.territory());
    }

    /** A faction whose own advantage takes it off the planet may also go to any foreign world, and home from one. */
    private static List<Route> withLiftOff(Table table, Seat seat, List<Route> routes) {
        List<Route> all = new ArrayList<>();
        for (Route route : routes) {
            if (route.kind() != Route.Kind.TO_RESERVES || route.power() == null) {
                all.add(route);
                continue;
            }
            Predicate<Land> foreign = foreignTo(table, seat);
            all.add(route.between(foreign.or(Land::onMap), Land::onMap));
            all.add(Route.of("cross-ship-to-world", Route.Kind.ACROSS, false, route.power())
                    .between(Land::onMap, foreign));
        }
        return all;
    }

    private static boolean belongsToAlly(Table table, Entry entry) {
        Homeworld world = Homeworld.at(table, entry.to().territory()).orElse(null);
        return world != null
                && Alliances.allyOf(table, entry.seat())
                        .filter(ally -> holds(table, ally, world))
                        .isPresent();
    }

    private static boolean entangled(Table table, Seat one, Seat other) {
        return Few.from(table.all(Homeworld.ALL))
                .anyMatch(world -> holds(table, one, world) && holds(table, other, world));
    }

    private static boolean holds(Table table, Seat seat, Homeworld world) {
        return world.faction().equals(seat) || Forces.present(table, seat, world.id());
    }

    private static List<Action> transfer(Game game, Seat seat) {
        List<Homeworld> own = Worlds.of(game, seat);
        if (own.size() < 2 || !Movement.of(game).mayMove(game, seat)) return List.of();
        List<Territory> origins = Few.from(own).map(Homeworld::id).filter(id -> Forces.present(game, seat, id));
        return Action.when(
                !origins.isEmpty(),
                () -> Action.of("transfer")
                        .field(Forces.FROM, soFar -> Choice.oneOf(origins))
                        .field(
                                Forces.TO,
                                soFar -> Choice.oneOf(Few.from(own)
                                        .map(Homeworld::location)
                                        .filter(to -> !to.isIn(soFar.get(Forces.FROM)))))
                        .field(
                                Forces.GROUP,
                                soFar -> Forces.fromStacks(
                                        Forces.in(game, seat, soFar.get(Forces.FROM)), 1, Integer.MAX_VALUE))
                        .then(answer -> {
                            List<Stack> group = Stack.picked(answer.get(Forces.GROUP));
                            Movement.of(game).spendMove(game, seat);
                            game.expire(Movement.LIFETIME);
                            Forces.of(game).relocate(game, group, answer.get(Forces.TO));
                            game.tell(
                                    "world.transfers",
                                    seat,
                                    Stack.describe(group),
                                    answer.get(Forces.FROM),
                                    answer.get(Forces.TO));
                        }));
    }
}
