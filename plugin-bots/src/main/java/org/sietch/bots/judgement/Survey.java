package org.sietch.bots.judgement;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Side;
import org.sietch.api.battle.Troop;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.content.Faction;
import org.sietch.api.content.ForceKind;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Victory;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;

/** The map as one seat sees it, read once into arrays. Seats are numbered in turn order, and sets of them are bits. */
public final class Survey {
    /** How many forces a face-down marker is taken for. */
    public static final int MARKER = 3;

    final Table table;
    final Board board;
    final Chart chart;
    final List<Seat> seats;
    final int me;
    final int storm;
    /** By seat: itself and its ally. */
    final int[] sides;

    final List<Site> strongholds = new ArrayList<>(8);
    /** Every location that has been looked at so far. */
    final List<Spot> spots = new ArrayList<>(48);

    private final Map<Territory, Site> sites = new HashMap<>(64);
    private final Map<String, Load> kinds = new HashMap<>();

    Survey(Table table, Seat viewer, Chart chart) {
        this.table = table;
        this.chart = chart;
        board = Board.of(table);
        seats = table.seats();
        me = seats.indexOf(viewer);
        storm = table.get(Storm.SECTOR).orElse(Location.NO_SECTOR);
        sides = new int[seats.size()];
        for (Land land : board.lands()) {
            if (land.stronghold()) strongholds.add(spot(land.locations().get(0)).site);
        }
        for (int seat = 0; seat < sides.length; seat++) {
            Seat ally = Alliances.allyOf(table, seats.get(seat)).orElse(seats.get(seat));
            sides[seat] = 1 << seat | 1 << seats.indexOf(ally);
            for (Stack stack : table.query(Forces.STACKS, seats.get(seat))) add(seat, stack);
            for (Stack stack : table.query(Forces.OFF_MAP, seats.get(seat))) add(seat, stack);
        }
    }

    /** How many more strongholds a seat's side needs, counting those it would control if it won every battle. */
    public int lacking(Seat seat) {
        int index = seats.indexOf(seat);
        return needed(index) - occupied(sides[index]);
    }

    /** How many strongholds a seat's side needs on the map. Something else may count as one. */
    int needed(int seat) {
        int controlled = 0;
        for (Site site : strongholds) {
            if (site.occupants() != 0 && (site.occupants() & ~sides[seat]) == 0) controlled++;
        }
        int elsewhere = Math.max(0, table.query(Victory.STRONGHOLDS, seats.get(seat)) - controlled);
        return table.query(Victory.NEEDED, seats.get(seat)) - elsewhere;
    }

    /** How many strongholds one or two seats occupy between them. */
    public int occupied(Seat one, Seat other) {
        return occupied(1 << seats.indexOf(one) | 1 << seats.indexOf(other));
    }

    /** A seat's full strength in a territory. */
    public double strength(Seat seat, Territory territory) {
        return site(territory).supported[seats.indexOf(seat)];
    }

    /** The highest dial that some spice buys it there. */
    public double dial(Seat seat, Territory territory, int spice) {
        return site(territory).dial(seats.indexOf(seat), spice);
    }

    public int forces(Seat seat, Territory territory) {
        return site(territory).forces[seats.indexOf(seat)];
    }

    int occupied(int members) {
        int count = 0;
        for (Site site : strongholds) {
            if ((site.occupants() & members) != 0) count++;
        }
        return count;
    }

    Site site(Territory territory) {
        Site site = sites.get(territory);
        if (site == null) {
            site = new Site(board.land(territory), sides.length);
            sites.put(territory, site);
        }
        return site;
    }

    Spot spot(Location at) {
        Site site = site(at.territory());
        for (Spot spot : site.spots) {
            if (spot.at.sector() == at.sector()) return spot;
        }
        Spot spot = new Spot(site, at, chart);
        site.spots.add(spot);
        spots.add(spot);
        return spot;
    }

    int distance(Spot from, Spot to) {
        return chart.distance(from.index, to.index, storm) + from.extraSteps + to.extraSteps;
    }

    /** One of the viewer's own forces. A kind that is not on the map is taken to be like most others. */
    Load one(String kind) {
        Load known = kinds.get(kind);
        if (known != null) return known;
        boolean elite = table.find(ForceKind.ALL, kind).filter(ForceKind::elite).isPresent();
        Load ordinary = kinds.getOrDefault(
                Faction.of(table, seats.get(me)).forces().get(0).id(),
                new Load(1, 1, table.setup().advanced() ? 0.5 : 1));
        return elite ? new Load(1, 2, 2 * ordinary.bare() / ordinary.supported()) : ordinary;
    }

    /** What one piece of a stack counts for. Only a marker's owner finds it in its battle pool. */
    Load one(Stack stack) {
        if (!stack.marker()) return one(stack.kind());
        int hidden = MARKER;
        if (stack.owner().equals(seats.get(me))) {
            hidden = Forces.total(table.query(Battles.POOL, side(stack)));
            for (Stack other : Forces.in(table, stack.owner(), stack.at().territory()))
                hidden -= other.marker() ? 0 : other.count();
        }
        return new Load(1, hidden, table.setup().advanced() ? hidden / 2.0 : hidden);
    }

    private void add(int seat, Stack stack) {
        Spot spot = spot(stack.at());
        Site site = spot.site;
        if (!stack.marker() && !kinds.containsKey(stack.kind())) learn(stack);
        Load one = one(stack);
        site.forces[seat] += stack.count();
        site.supported[seat] += stack.count() * one.supported();
        site.bare[seat] += stack.count() * one.bare();
        site.present |= 1 << seat;
        if (table.query(
                Forces.PASSIVE, new Forces.Presence(stack.owner(), stack.at().territory()))) site.passive |= 1 << seat;
        if (seat != me) return;
        spot.mine += stack.count();
        spot.stacks.add(stack);
    }

    /** A kind of force is asked for its worth once, where it is first met. */
    private void learn(Stack stack) {
        for (Troop troop : table.query(Battles.TROOPS, side(stack)))
            kinds.put(troop.kind().id(), new Load(1, troop.supported() / 2.0, troop.unsupported() / 2.0));
    }

    private Side side(Stack stack) {
        Seat foe = seats.get(me);
        if (foe.equals(stack.owner())) foe = seats.get((me + 1) % seats.size());
        return new Battle(stack.at().territory(), stack.owner(), foe).side(stack.owner());
    }
}
