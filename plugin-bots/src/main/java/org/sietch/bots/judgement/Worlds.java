package org.sietch.bots.judgement;

import java.util.Map;
import org.sietch.api.bots.Worths;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.bots.level.Weight;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;

/** What forces on Homeworlds are worth to one seat. Without that module every answer is 0. */
public final class Worlds {
    /** Keeping an occupier from a seat's own world. */
    static final double HOME = 6;
    /** What a force abroad might have done on the map. */
    private static final double ABSENCE = 0.25;

    private final Mind mind;
    private final Table table;
    private final Seat seat;
    private final Few<Homeworld> own;
    private Few<Scene> scenes = Few.of();

    /**
     * One world as it stands.
     *
     * @param foe the strongest rival there, or -1
     * @param edge what the native's bonus and the rival's dial add to the seat's lead
     */
    private record Scene(Homeworld world, Site site, int mine, int population, int foe, double edge, double high) {}

    Worlds(Mind mind) {
        this.mind = mind;
        table = mind.table();
        seat = mind.seat();
        own = Few.from(table.all(Homeworld.ALL)).filter(world -> world.faction().equals(seat));
    }

    /** What occupying a world brings: its spice for a turn or two, and its effect. */
    static double prize(Homeworld world) {
        return 1.5 * world.spice() + 2.5;
    }

    /** The gain from forces that join the reserves, or leave them if the sign is negative. */
    public double reserves(Map<String, Integer> byKind, int sign, int spent) {
        double gain = 0;
        for (Homeworld world : own) {
            int change = 0;
            for (Map.Entry<String, Integer> kind : byKind.entrySet()) {
                if (home(kind.getKey()).id().equals(world.id())) change += sign * kind.getValue();
            }
            if (change != 0) gain += gain(mind.survey().site(world.id()), change, spent);
        }
        return gain;
    }

    /** The same for forces of one kind. */
    double reserves(String kind, int change, int spent) {
        return own.isEmpty() || change == 0
                ? 0
                : gain(mind.survey().site(home(kind).id()), change, spent);
    }

    public boolean inPlay() {
        return !own.isEmpty();
    }

    /** How many reserves of a kind can leave before their world turns Low. */
    int spare(String kind) {
        Homeworld world = home(kind);
        return world.isHigh(table) ? world.population(table) - world.threshold() : Integer.MAX_VALUE;
    }

    /** The gain from having more forces in a land off the map, or fewer. */
    double gain(Site land, int change, int spent) {
        Scene scene = scenes.first(each -> each.site.equals(land)).orElse(null);
        if (scene == null) {
            Homeworld world = Homeworld.at(table, land.land.territory()).orElse(null);
            if (world == null) return 0;
            scene = survey(world);
            scenes = scenes.with(scene);
        }
        return worth(scene, change, spent) - worth(scene, 0, 0);
    }

    private Homeworld home(String kind) {
        for (Homeworld world : own) {
            if (kind.equals(world.counts())) return world;
        }
        return own.get(0);
    }

    private double worth(Scene scene, int change, int spent) {
        Homeworld world = scene.world;
        int count = Math.max(0, scene.mine + change);
        boolean isOwn = world.faction().equals(seat);
        // Only strongholds count on the last turn.
        double future = mind.isLastTurn() ? 0.1 : 1;
        double high = count > 0 && scene.population + change >= world.threshold() ? scene.high : 0;
        // A thin garrison invites an attack, or falls to the native's revivals.
        double home = mind.weight(Weight.HOMEWORLD) * (HOME * (1 - 0.5 / (1 + count)) + high);
        double abroad = mind.weight(Weight.INVASION) * prize(world) * (0.6 + 0.4 * count / (count + 3.0));
        double held = future * (isOwn ? home : count == 0 ? 0 : abroad);
        double absence = isOwn ? 0 : ABSENCE * count;
        if (scene.foe < 0) return held - absence;
        if (count == 0) return 0;
        Might might = mind.might();
        int me = mind.survey().me;
        int spice = Math.max(0, might.spice(me) - spent);
        double dial = table.setup().advanced() ? (count + Math.min(count, spice)) / 2.0 : count;
        double odds = might.odds(dial + might.lead(me, scene.foe) + scene.edge);
        return odds * held
                + Position.battle(mind.level().weights(), count, scene.site.forces[scene.foe], odds)
                - absence;
    }

    private Scene survey(Homeworld world) {
        Survey survey = mind.survey();
        Site site = survey.site(world.id());
        int rivals = site.occupants() & ~survey.sides[survey.me];
        int foe = rivals == 0 ? -1 : mind.might().strongest(site, rivals);
        double edge = foe < 0
                ? 0
                : Might.bonus(table, seat, world.id())
                        - Might.bonus(table, survey.seats.get(foe), world.id())
                        - site.dial(foe, mind.might().spice(foe));
        boolean isOwn = world.faction().equals(seat);
        return new Scene(
                world,
                site,
                site.forces[survey.me],
                isOwn ? world.population(table) : 0,
                foe,
                edge,
                isOwn ? table.query(Worths.HIGH_WORLD, world) : 0);
    }
}
