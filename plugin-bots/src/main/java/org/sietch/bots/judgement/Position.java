package org.sietch.bots.judgement;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.api.turn.Victory;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;

/** What one seat's forces on the map are worth, and what shifting some of them would change. */
final class Position {
    static final double FORCE = 0.6;

    private static final double STRONGHOLD = 9;
    private static final double CITY = 3;
    private static final double VICTORY = 45;
    private static final double DEFEAT = 40;
    private static final double SHARING_WITH_ALLY = -30;

    /** By distance: the chance that the next storm reaches a sector. */
    private static final List<Double> STORM_RISK = List.of(0.15, 1.0, 0.95, 0.8, 0.6, 0.35, 0.15);

    private static final double WORM_RISK = 0.15;

    private final Table table;
    private final Seat seat;
    private final Board board;
    private final Might might;
    private final Worlds worlds;
    private final int collectionRate;
    private final int storm;
    private final boolean coexisting;
    private final List<Site> strongholds = new ArrayList<>();
    private final Map<Territory, Site> sites = new HashMap<>();
    private final Map<Seat, Might> mights = new HashMap<>();
    private final Map<Location, Integer> distances = new HashMap<>();
    private final List<Rivals> rivalSides = new ArrayList<>();
    private final int needed;
    private final double race;

    /** A rival side, and for each stronghold its chance of ending up with it if this seat does not. */
    private record Rivals(int needed, List<Double> shares) {}

    /**
     * One territory as it stands.
     *
     * @param extra what the seat's elites and markers there add to their number
     * @param foe the total of the strongest rival there
     */
    private record Site(
            Land land,
            int mine,
            int extra,
            boolean passive,
            boolean ally,
            List<Seat> foes,
            double foe,
            boolean sheltered) {}

    Position(Table table, Seat seat, Worlds worlds) {
        this.worlds = worlds;
        this.table = table;
        this.seat = seat;
        board = Board.of(table);
        might = Might.of(table, seat);
        collectionRate = Forces.holdsCity(table, seat) ? 3 : 2;
        storm = Storm.sector(table);
        coexisting = Alliances.allyOf(table, seat)
                .filter(ally -> Forces.coexist(table, seat, ally))
                .isPresent();
        for (Territory territory : board.territories(Land.Terrain.STRONGHOLD)) strongholds.add(site(territory));
        for (Site goal : strongholds) {
            if (goal.ally) continue;
            board.distances(goal.land.locations().get(0), 3, any -> true, any -> true)
                    .forEach((location, distance) -> distances.merge(location, distance, Math::min));
        }
        needed = table.query(Victory.NEEDED, seat);
        List<Seat> counted = new ArrayList<>(Alliances.side(table, seat));
        for (Seat rival : table.seats()) {
            if (counted.contains(rival)) continue;
            counted.addAll(Alliances.side(table, rival));
            rivalSides.add(rivals(Alliances.side(table, rival)));
        }
        race = race(Site::mine, 0);
    }

    /**
     * The gain from taking forces from one location to another at a price.
     *
     * @param from null for reserves, whose own worth is left out
     */
    double gain(@Nullable Location from, Location to, int count, int price) {
        Site target = site(to.territory());
        Site origin = from == null ? null : site(from.territory());
        int arriving = board.sector(to) == storm ? count / 2 : count;
        double gain = -price * spiceWorth() - (count - arriving) * 2 * FORCE;
        if (from != null && from.isIn(to.territory()))
            return gain + ground(target, to, count, 0) + ground(target, from, -count, 0);
        gain += shift(target, to, arriving, price);
        if (from == null || origin == null) gain -= 0.1 * count;
        else gain += shift(origin, from, -count, price);
        if (!target.land.stronghold() && (origin == null || !origin.land.stronghold())) return gain;
        Land left = origin == null ? null : origin.land;
        ToIntFunction<Site> after =
                site -> site.mine + (same(site, target.land) ? arriving : same(site, left) ? -count : 0);
        return gain + race(after, price) - race;
    }

    /** What a battle costs and brings, apart from what it is for. */
    static double battle(int count, double odds) {
        return -FORCE * count * (1 - 0.5 * odds) - 3 * (1 - odds) + 1.5 * odds;
    }

    private double shift(Site site, Location at, int change, int spent) {
        if (!site.land.onMap())
            return Homeworld.at(table, at.territory())
                    .map(world -> worlds.gain(world, change, spent))
                    .orElse(0.0);
        return hold(site, site.mine + change, spent)
                - hold(site, site.mine, 0)
                + ground(site, at, change, change > 0 ? spent : 0);
    }

    private static boolean same(Site site, @Nullable Land land) {
        return land != null && site.land.territory().equals(land.territory());
    }

    /** The rich can afford more, and on the last turn there is nothing to save for. */
    private double spiceWorth() {
        return table.turn() >= Phases.LAST_TURN ? 0.1 : 1 / (1.2 + might.spice() / 10.0);
    }

    /** What having so many forces in a territory is worth, the race for victory aside. */
    private double hold(Site site, int count, int spent) {
        if (count <= 0 || site.land.haven()) return 0;
        if (site.ally) return coexisting ? 0 : SHARING_WITH_ALLY;
        if (site.passive) return site.land.stronghold() ? 0.3 * count : 0;
        double odds = odds(site, count, spent);
        double worth = site.foes.isEmpty() ? 0 : battle(count, odds);
        if (!site.land.stronghold()) return worth;
        return worth
                + control(site, count, spent)
                        * (STRONGHOLD
                                + (site.land.city() ? CITY : 0)
                                + (table.setup().advanced() ? 2 * site.land.income() : 0));
    }

    /** The change in spice collected, in danger from storm and worm, and in nearness to a stronghold. */
    private double ground(Site site, Location at, int change, int spent) {
        if (site.land.stronghold()) return 0;
        int before = site.mine == 0 ? 0 : Stack.total(Forces.where(table, seat, at::equals));
        int spice = site.passive || at.sector() == storm ? 0 : Spice.at(table, at);
        int collected = Math.min(spice, collectionRate * (before + change)) - Math.min(spice, collectionRate * before);
        int ahead = Math.floorMod(at.sector() - storm, board.sectors());
        double risk = (site.sheltered || ahead >= STORM_RISK.size() ? 0 : STORM_RISK.get(ahead))
                + (spice > 0 ? WORM_RISK : 0);
        double nearness = -0.2 * distances.getOrDefault(at, 4);
        return 0.9 * collected * odds(site, site.mine + Math.max(0, change), spent)
                + change * (nearness - 1.5 * FORCE * risk);
    }

    private double odds(Site site, int count, int spent) {
        return site.foes.isEmpty() ? 1 : Might.odds(might.with(count + site.extra, spent) - site.foe);
    }

    /** The chance of controlling a stronghold at the end of the turn. A thin garrison invites an attack. */
    private double control(Site site, int count, int spent) {
        if (count <= 0 || site.passive) return 0;
        int strength = Math.max(0, count + site.extra);
        // Forces in storm fight no battle, and a shared stronghold counts for nobody.
        if (!site.foes.isEmpty() && board.sector(site.land.locations().get(0)) == storm) return 0.2;
        return odds(site, count, spent) * (0.45 + 0.6 * strength / (strength + 4.0));
    }

    /** The chance of winning this turn, against that of each rival side. */
    private double race(ToIntFunction<Site> count, int spent) {
        double[] own = new double[strongholds.size()];
        double[] kept = new double[own.length];
        for (int i = 0; i < own.length; i++) {
            Site site = strongholds.get(i);
            int mine = site.passive ? 0 : count.applyAsInt(site);
            own[i] = site.ally ? (site.foes.isEmpty() ? 0.85 : 0.45) : control(site, mine, spent);
            // A rival may yet walk into an empty stronghold.
            if (site.foes.isEmpty()) kept[i] = mine == 0 && !site.ally ? 0.25 : 0;
            else kept[i] = mine == 0 ? 0.95 : 1 - odds(site, mine, spent);
        }
        double worth = VICTORY * prospect(needed, i -> own[i]);
        for (Rivals side : rivalSides) worth -= DEFEAT * prospect(side.needed, i -> side.shares.get(i) * kept[i]);
        return worth;
    }

    /** The chance of controlling enough strongholds, with a little credit for being one short. */
    private double prospect(int enough, IntToDoubleFunction control) {
        double[] atLeast = new double[enough + 1];
        atLeast[0] = 1;
        for (int i = 0; i < strongholds.size(); i++) {
            double chance = control.applyAsDouble(i);
            for (int n = enough; n > 0; n--) atLeast[n] += chance * (atLeast[n - 1] - atLeast[n]);
        }
        return 0.88 * atLeast[enough] + 0.12 * atLeast[Math.max(0, enough - 1)];
    }

    private Rivals rivals(List<Seat> side) {
        return new Rivals(
                table.query(Victory.NEEDED, side.get(0)),
                strongholds.stream()
                        .map(site -> {
                            if (site.foes.isEmpty()) return 1.0;
                            if (Collections.disjoint(site.foes, side)) return 0.0;
                            return site.ally || !side.containsAll(site.foes) ? 0.5 : 1.0;
                        })
                        .toList());
    }

    private Site site(Territory territory) {
        return sites.computeIfAbsent(territory, this::survey);
    }

    private Site survey(Territory territory) {
        Land land = board.land(territory);
        List<Seat> foes = new ArrayList<>(land.haven() ? List.of() : Forces.occupants(table, territory));
        foes.removeAll(Alliances.side(table, seat));
        double foe = foes.stream()
                .mapToDouble(rival -> mights.computeIfAbsent(rival, key -> Might.of(table, rival))
                        .with(Might.forces(table, rival, territory), 0))
                .max()
                .orElse(0);
        int mine = Stack.total(Forces.in(table, seat, territory));
        return new Site(
                land,
                mine,
                Might.forces(table, seat, territory) - mine,
                mine > 0 && !Forces.occupies(table, seat, territory),
                Alliances.allyOf(table, seat)
                        .filter(ally -> Forces.present(table, ally, territory))
                        .isPresent(),
                foes,
                foe,
                table.query(Storm.SHELTERED, territory));
    }
}
