package org.sietch.bots.judgement;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.sietch.api.board.Territory;
import org.sietch.api.bots.Worths;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;

/** What forces on Homeworlds are worth to one seat. Without that module every answer is 0. */
public final class Worlds {
    /** Keeping an occupier from a seat's own world. */
    static final double HOME = 6;

    /** What a force abroad might have done on the map. */
    private static final double ABSENCE = 0.25;

    private final Table table;
    private final Seat seat;
    private final Might might;
    private final Map<Homeworld, Scene> scenes = new HashMap<>();

    /**
     * One world as it stands.
     *
     * @param extra what the seat's kinds of force add to their number
     * @param foe the total of the strongest rival there, if there is any
     */
    private record Scene(int mine, int extra, OptionalDouble foe, double high) {}

    public Worlds(Table table, Seat seat) {
        this.table = table;
        this.seat = seat;
        might = Might.of(table, seat);
    }

    /** What occupying a world brings: its spice for a turn or two, and its effect. */
    static double prize(Homeworld world) {
        return 1.5 * world.spice() + 2.5;
    }

    /** The gain from forces that join the reserves, or leave them if their numbers are negative. */
    public double reserves(Map<String, Integer> changeByKind, int spent) {
        Map<Homeworld, Integer> changes = new LinkedHashMap<>();
        changeByKind.forEach(
                (kind, change) -> home(kind).ifPresent(world -> changes.merge(world, change, Integer::sum)));
        return changes.entrySet().stream()
                .mapToDouble(change -> gain(change.getKey(), change.getValue(), spent))
                .sum();
    }

    /** How many reserves of a kind can leave before their world turns Low. */
    int spare(String kind) {
        return home(kind)
                .filter(world -> world.isHigh(table))
                .map(world -> world.population(table) - world.threshold())
                .orElse(Integer.MAX_VALUE);
    }

    /** The gain from having more forces on a world, or fewer. */
    double gain(Homeworld world, int change, int spent) {
        return worth(world, change, spent) - worth(world, 0, 0);
    }

    private Optional<Homeworld> home(String kind) {
        return table.all(Homeworld.ALL).stream()
                .filter(world -> kind.equals(world.counts()))
                .findFirst()
                .or(() -> Homeworld.of(table, seat));
    }

    private double worth(Homeworld world, int change, int spent) {
        Scene scene = scenes.computeIfAbsent(world, this::survey);
        int count = Math.max(0, scene.mine + change);
        boolean own = world.faction().equals(seat);
        // Only strongholds count on the last turn.
        double future = table.turn() >= Phases.LAST_TURN ? 0.1 : 1;
        double high = count > 0 && world.population(table) + change >= world.threshold() ? scene.high : 0;
        // A thin garrison invites an attack, or falls to the native's revivals.
        double held = future
                * (own
                        ? HOME * (1 - 0.5 / (1 + count)) + high
                        : count == 0 ? 0 : prize(world) * (0.6 + 0.4 * count / (count + 3.0)));
        double absence = own ? 0 : ABSENCE * count;
        if (scene.foe.isEmpty()) return held - absence;
        if (count == 0) return 0;
        double odds = Might.odds(might.with(count + scene.extra, spent)
                + Might.bonus(table, seat, world.id())
                - scene.foe.getAsDouble());
        return odds * held + Position.battle(count, odds) - absence;
    }

    private Scene survey(Homeworld world) {
        Territory at = world.id();
        int mine = Stack.total(Forces.in(table, seat, at));
        return new Scene(
                mine,
                Might.forces(table, seat, at) - mine,
                Forces.occupants(table, at).stream()
                        .filter(other -> !Alliances.side(table, seat).contains(other))
                        .mapToDouble(foe -> Might.total(table, foe, at))
                        .max(),
                table.query(Worths.HIGH_WORLD, world));
    }
}
