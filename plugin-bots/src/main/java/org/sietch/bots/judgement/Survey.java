package org.sietch.bots.judgement;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sietch.api.battle.Battles;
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
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;

/** The map as one seat sees it, read into arrays as it is needed. Seats are numbered in turn order, and sets of them are bits. */
public final class Survey {
    /** How many forces a face-down marker is taken for. */
    public static final int MARKER = 3;

    final Table table;
    final Board board;
    final Chart chart;
    final Few<Seat> seats;
    final int me;
    final int storm;

    /** By seat: itself and its ally. */
    final int[] sides;

    final Army[] armies;

    /** Every location that has been looked at so far. */
    final List<Spot> spots = new ArrayList<>(32);

    private final List<Site> sites = new ArrayList<>(32);
    private Site @Nullable [] strongholds;

    Survey(Table table, Seat viewer, Chart chart) {
        this.table = table;
        this.chart = chart;
        board = Board.of(table);
        seats = Few.from(table.seats());
        me = number(viewer);
        storm = table.get(Storm.SECTOR).orElse(Location.NO_SECTOR);
        sides = new int[seats.size()];
        armies = new Army[seats.size()];
        for (int seat = 0; seat < sides.length; seat++) {
            sides[seat] = 1 << seat
                    | 1 << number(Alliances.allyOf(table, seats.get(seat)).orElse(seats.get(seat)));
            armies[seat] = Army.of(table, seats.get(seat));
        }
    }

    /** How many more strongholds a seat's side needs, counting those it would control if it won every battle. */
    public int lacking(Seat seat) {
        return needed(number(seat)) - occupied(sides[number(seat)]);
    }

    /** How many strongholds a seat's side needs on the map. Something else may count as one. */
    int needed(int seat) {
        int controlled = 0;
        for (Site site : strongholds()) {
            if (site.occupants() != 0 && (site.occupants() & ~sides[seat]) == 0) controlled++;
        }
        int elsewhere = Math.max(0, table.query(Victory.STRONGHOLDS, seats.get(seat)) - controlled);
        return table.query(Victory.NEEDED, seats.get(seat)) - elsewhere;
    }

    /** How many strongholds one or two seats occupy between them. */
    public int occupied(Seat one, Seat other) {
        return occupied(1 << number(one) | 1 << number(other));
    }

    /** A seat's full strength in a territory. */
    public double strength(Seat seat, Territory territory) {
        return site(territory).supported[number(seat)];
    }

    /** The highest dial that some spice buys it there. */
    public double dial(Seat seat, Territory territory, int spice) {
        return site(territory).dial(number(seat), spice);
    }

    public int forces(Seat seat, Territory territory) {
        return site(territory).forces[number(seat)];
    }

    /** Negative for a faction that is not seated. */
    int number(Seat seat) {
        int number = seats.size() - 1;
        while (number >= 0 && !seat.equals(seats.get(number))) number--;
        return number;
    }

    Site[] strongholds() {
        if (strongholds != null) return strongholds;
        List<Land> lands = board.strongholds();
        Site[] found = new Site[lands.size()];
        for (int i = 0; i < found.length; i++)
            found[i] = spot(lands.get(i).locations().get(0)).site;
        strongholds = found;
        return found;
    }

    int occupied(int members) {
        int count = 0;
        for (Site site : strongholds()) {
            if ((site.occupants() & members) != 0) count++;
        }
        return count;
    }

    /** Whether any seat but the viewer has something in a territory. */
    boolean hasOthers(Territory territory) {
        for (int seat = 0; seat < armies.length; seat++) {
            if (seat != me
                    && armies[seat].camps().anyMatch(camp -> camp.territory().equals(territory))) return true;
        }
        return false;
    }

    Site site(Territory territory) {
        for (Site site : sites) {
            if (site.land.territory().equals(territory)) return site;
        }
        Site site = new Site(board.land(territory), sides.length);
        sites.add(site);
        for (int seat = 0; seat < armies.length; seat++) {
            for (Army.Camp camp : armies[seat].camps()) {
                if (camp.territory().equals(territory)) add(site, seat, camp);
            }
        }
        return site;
    }

    Spot spot(Location at) {
        return spot(site(at.territory()), at);
    }

    int distance(Spot from, Spot to) {
        return chart.distance(from.index, to.index, storm) + from.extraSteps + to.extraSteps;
    }

    /** One of the viewer's own forces. A kind that is not on the map is taken to be like most others. */
    Load one(String kind) {
        Load known = armies[me].one(kind);
        if (known != null) return known;
        boolean elite = table.find(ForceKind.ALL, kind).filter(ForceKind::elite).isPresent();
        Load ordinary =
                armies[me].one(Faction.of(table, seats.get(me)).forces().get(0).id());
        if (ordinary == null) ordinary = new Load(1, 1, table.setup().advanced() ? 0.5 : 1);
        return elite ? new Load(1, 2, 2 * ordinary.bare() / ordinary.supported()) : ordinary;
    }

    /** What one piece of a camp counts for. Only a marker's owner finds it in its battle pool. */
    Load one(Army.Camp camp) {
        Stack stack = camp.stack();
        if (!stack.marker()) return camp.one();
        int hidden = MARKER;
        if (stack.owner().equals(seats.get(me))) {
            hidden = Forces.total(table.query(Battles.POOL, Army.side(stack)));
            for (Stack other : Forces.in(table, stack.owner(), camp.territory()))
                hidden -= other.marker() ? 0 : other.count();
        }
        return new Load(1, hidden, table.setup().advanced() ? hidden / 2.0 : hidden);
    }

    private Spot spot(Site site, Location at) {
        for (Spot spot : site.spots) {
            if (spot.at.sector() == at.sector()) return spot;
        }
        Spot spot = new Spot(site, at, chart);
        site.spots = site.spots.with(spot);
        spots.add(spot);
        return spot;
    }

    private void add(Site site, int seat, Army.Camp camp) {
        Load one = one(camp);
        int count = camp.stack().count();
        site.forces[seat] += count;
        site.supported[seat] += count * one.supported();
        site.bare[seat] += count * one.bare();
        site.present |= 1 << seat;
        if (camp.passive()) site.passive |= 1 << seat;
        if (seat != me) return;
        Spot spot = spot(site, camp.stack().at());
        spot.mine += count;
        spot.camps = spot.camps.with(camp);
    }
}
