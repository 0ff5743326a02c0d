package org.sietch.classic.faction.fremen;

import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Arrival;
import org.sietch.api.forces.Entry;
import org.sietch.api.shipping.Movement;
import org.sietch.api.shipping.Route;
import org.sietch.api.shipping.Shipping;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;

/** The Fremen arrive for free near The Great Flat, and move two territories (FRE-3 to FRE-6). */
public final class DesertTravel implements Feature {
    private final Set<Territory> homeRange;

    public DesertTravel(List<Territory> homeRange) {
        this.homeRange = new HashSet<>(homeRange);
    }

    @Override
    public void declare(Rules rules) {
        Power arrival = rules.power("fremen.arrival", "FRE-3");
        arrival.extend(
                Shipping.ROUTES, (table, seat) -> List.of(route("arrive", Entry.Manner.SHIP, any -> true, arrival)));

        Power inStorm = rules.power("fremen.storm-arrival", "FRE-18").advanced().cancellable(Lifetime.TURN);
        inStorm.extend(
                        Shipping.ROUTES,
                        (table, seat) -> List.of(
                                route("arrive-in-storm", Entry.Manner.SHIP_INTO_STORM, underStorm(table), inStorm)))
                .on(Arrival.ARRIVED, Arrival.Reaction.TOLL, (game, arrived) -> {
                    if (arrived.seat().equals(inStorm.holder())
                            && arrived.entry().manner() == Entry.Manner.SHIP_INTO_STORM)
                        StormHardened.loseHalf(game, arrived.group());
                });

        rules.power("fremen.range", "FRE-6")
                .cancellable(Movement.LIFETIME)
                .modify(Movement.RANGE, Movement.Reach.FACTION, (table, mover, range) -> Math.max(range, 2));
    }

    private Route route(String id, Entry.Manner manner, Predicate<Location> also, Power power) {
        return new Route(
                id,
                Route.Kind.FROM_RESERVES,
                false,
                true,
                manner,
                Land::onMap,
                (land, to) -> homeRange.contains(to.territory()) && also.test(to),
                power,
                OptionalInt.empty());
    }

    /** A route is kept and shared, so it must not hold on to the table. */
    private static Predicate<Location> underStorm(Table table) {
        Board board = Board.of(table);
        int storm = table.get(Storm.SECTOR).orElse(-1);
        return to -> board.sector(to) == storm;
    }
}
