package org.sietch.bots.judgement;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Land;
import org.sietch.api.board.Location;
import org.sietch.api.shipping.Movement;
import org.sietch.bots.level.Skill;
import org.sietch.bots.level.Weight;

/** Finds the shipments and moves that improve a position most. It builds no form. */
final class Search {
    private static final int ORNITHOPTERS = 3;
    /** How many shipments are tried with every move, and the other way round. */
    private static final int BEAM = 5;

    private static final int FEW = 4;

    private final Mind mind;
    private final Survey survey;
    private final Position position;
    private final int me;
    private final double inertia;
    /** The locations that are worth going to for their own sake. */
    private final List<Spot> goals = new ArrayList<>();

    /** Where a shipment may go, and the price of each number of forces. */
    record Landing(Spot spot, Fare fare) {}

    Search(Mind mind) {
        this.mind = mind;
        survey = mind.survey();
        position = new Position(mind);
        me = survey.me;
        inertia = mind.weight(Weight.INERTIA);
        for (Land annex : survey.board.annexes()) survey.spot(annex.locations().get(0));
        for (Spot spot : survey.spots) {
            Land land = spot.site.land;
            boolean inviting = land.walled() || spot.spice > 0 || !land.onMap();
            if (!inviting || mind.lapses(mind.blur().oversights())) continue;
            goals.add(spot);
            spot.underrated = mind.error(mind.blur().places());
        }
    }

    List<Spot> goals() {
        return goals;
    }

    double worth() {
        return position.worth(0);
    }

    /** The worth of the position after an order, which is then taken back. */
    double after(Source from, Spot to, int count, int price, int spent) {
        double besides = carry(from, to, count, price, 1);
        double worth = position.worth(spent + price) + besides;
        carry(from, to, count, price, -1);
        return worth;
    }

    /** The best number of forces for one journey, or null if the seat can pay for none. */
    @Nullable
    Order best(Source from, Spot to, int least, int most, Fare fare, int funds, int spent, double before) {
        int top = most;
        while (top >= least && fare.of(top) > funds) top--;
        int best = 0;
        double highest = Double.NEGATIVE_INFINITY;
        for (int count = least; count <= top; count = next(count, top)) {
            double worth = after(from, to, count, fare.of(count), spent);
            if (worth > highest) best = count;
            highest = Math.max(highest, worth);
        }
        return best == 0 ? null : new Order(from, to, best, fare.of(best), highest - before - inertia - to.underrated);
    }

    /** For each landing its best shipment, the best first. */
    List<Order> shipments(Source from, List<Landing> landings, int most, int funds) {
        double before = worth();
        List<Order> orders = new ArrayList<>();
        for (Landing landing : landings) {
            Order order = best(from, landing.spot, 1, Math.min(most, from.size()), landing.fare, funds, 0, before);
            if (order != null) orders.add(order);
        }
        return ranked(orders);
    }

    /** For each origin and destination its best move, the best first. */
    List<Order> moves(Movement.Terms terms, int spent) {
        double before = position.worth(spent);
        List<Order> orders = new ArrayList<>();
        for (int i = 0, known = survey.spots.size(); i < known; i++) {
            Spot spot = survey.spots.get(i);
            if (spot.mine <= 0 || !spot.site.land.onMap() || spot.sector == survey.storm) continue;
            int range = range(spot, terms);
            Source from = Source.at(survey, spot);
            for (Spot to : destinations(spot, range)) {
                if (terms.goal() != null && !to.at.isIn(terms.goal())) continue;
                Order order = best(from, to, 1, from.size(), Fare.FREE, 0, spent, before);
                if (order != null) orders.add(order);
            }
        }
        return ranked(orders);
    }

    /** Shipments from reserves, each worth what it adds to the best move that could follow. */
    List<Order> shipmentsBeforeMoving(Source from, List<Landing> landings, int most, int funds) {
        List<Order> alone = shipments(from, landings, most, funds);
        List<Order> moves = moves(Movement.Terms.ORDINARY, 0);
        double moveAlone = moves.isEmpty() ? 0 : Math.max(0, moves.get(0).worth());
        List<Order> plans = new ArrayList<>();
        for (int i = 0; i < alone.size(); i++) {
            Order shipment = alone.get(i);
            boolean staging = !shipment.to().site.land.stronghold() && shipment.price() == 0;
            if (i < BEAM || staging) plans.add(followedByMove(shipment, moveAlone));
            if (staging) plans.add(followedByMove(inForce(shipment, most), moveAlone));
        }
        double before = worth();
        for (Order move : leadingMoves(moves)) {
            carry(move.from(), move.to(), move.count(), 0, 1);
            double moved = worth() - before - inertia;
            List<Order> then = shipments(from, landings, most, funds);
            carry(move.from(), move.to(), move.count(), 0, -1);
            if (!then.isEmpty())
                plans.add(then.get(0).withWorth(moved + then.get(0).worth() - moveAlone));
        }
        return ranked(plans);
    }

    /** Whether forces could end a journey in a location, as far as the survey tells. */
    boolean admits(Spot spot) {
        Site site = spot.site;
        int others = site.occupants() & ~(1 << me);
        boolean full = site.land.walled() && Integer.bitCount(others) > 1 && !site.isPassive(me);
        return !full && !position.isAllys(site);
    }

    /** The location within range that is safest and nearest to a stronghold, other than a stronghold. */
    @Nullable
    Spot shelter(IntPredicate within) {
        Chart chart = survey.chart;
        int best = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int i : chart.nearestFirst()) {
            if (chart.remoteness(i) >= least) break;
            if (!within.test(i)) continue;
            Location at = chart.location(i);
            int ahead = Math.floorMod(at.sector() - survey.storm, survey.board.sectors());
            boolean exposed = ahead <= 6 && !survey.board.land(at.territory()).sheltered();
            double cost = chart.remoteness(i) + (exposed && at.sector() != Location.NO_SECTOR ? 3 : 0);
            if (cost >= least || survey.hasOthers(at.territory())) continue;
            least = cost;
            best = i;
        }
        return best < 0 ? null : survey.spot(chart.location(best));
    }

    private List<Spot> destinations(Spot from, int range) {
        List<Spot> reached = new ArrayList<>();
        for (Spot to : goals) {
            if (!to.equals(from) && survey.distance(from, to) <= range && admits(to)) reached.add(to);
        }
        if (from.site.land.stronghold() && from.site.foe < 0 && !position.isAllys(from.site)) return reached;
        int steps = range - from.extraSteps;
        Spot shelter = shelter(i -> survey.chart.distance(from.index, i, survey.storm) <= steps
                && !survey.chart.location(i).isIn(from.at.territory()));
        if (shelter != null && !reached.contains(shelter)) reached.add(shelter);
        return reached;
    }

    private int range(Spot spot, Movement.Terms terms) {
        int range = terms.range() == 0 ? spot.range : -1;
        if (range < 0) {
            List<String> kinds = spot.camps.map(camp -> camp.stack().kind());
            range = mind.table()
                    .query(Movement.RANGE, new Movement.Mover(mind.seat(), spot.at.territory(), terms.range(), kinds));
            if (terms.range() == 0) spot.range = range;
        }
        // A city that the search has just shipped to brings its ornithopters.
        return position.holdsCity() && !spot.site.isPassive(me) ? Math.max(range, ORNITHOPTERS) : range;
    }

    private Order followedByMove(Order shipment, double moveAlone) {
        carry(shipment.from(), shipment.to(), shipment.count(), shipment.price(), 1);
        List<Order> then = moves(Movement.Terms.ORDINARY, shipment.price());
        carry(shipment.from(), shipment.to(), shipment.count(), shipment.price(), -1);
        double move = then.isEmpty() ? 0 : Math.max(0, then.get(0).worth());
        return shipment.withWorth(shipment.worth() + move - moveAlone);
    }

    private Order inForce(Order free, int most) {
        int count = Math.min(most, Math.min(free.from().size(), 2 * FEW));
        return new Order(
                free.from(), free.to(), count, 0, after(free.from(), free.to(), count, 0, 0) - worth() - inertia);
    }

    /** The best move into each stronghold, and the same with half of the stack and with all of it. */
    private static List<Order> leadingMoves(List<Order> moves) {
        List<Order> leading = new ArrayList<>();
        List<Spot> taken = new ArrayList<>();
        for (Order move : moves) {
            if (taken.size() == BEAM || !move.to().site.land.stronghold() || taken.contains(move.to())) continue;
            taken.add(move.to());
            leading.add(move);
            int size = move.from().size();
            if (size > move.count()) leading.add(new Order(move.from(), move.to(), size, 0, 0));
            if (size > 2 * move.count() + 1) leading.add(new Order(move.from(), move.to(), size / 2 + 1, 0, 0));
        }
        return leading;
    }

    /** Shifts forces, or shifts them back. Returns what that is worth apart from the position. */
    private double carry(Source from, Spot to, int count, int price, int sign) {
        int arriving = to.sector == survey.storm && to.sector != Location.NO_SECTOR ? count / 2 : count;
        double worth = -from.cost(count) - (count - arriving) * (2 * mind.weight(Weight.FORCE) + inertia);
        if (from.spot != null) worth += shift(from.spot, from.load(count), -sign, price);
        return worth + shift(to, from.load(arriving), sign, price);
    }

    private double shift(Spot spot, Load load, int sign, int price) {
        if (!spot.site.land.onMap()) return mind.worlds().gain(spot.site, sign * load.forces(), price);
        position.shift(spot, load, sign);
        return 0;
    }

    /** An upper level tries every small number and then every second or third, and any other doubles. Each tries all but one, and all. */
    private int next(int count, int top) {
        if (count >= top - 1) return count + 1;
        if (!mind.has(Skill.TIMING)) return Math.min(top - 1, 2 * count);
        return Math.min(top - 1, count + (count < FEW ? 1 : count < 2 * FEW ? 2 : 3));
    }

    private static List<Order> ranked(List<Order> orders) {
        orders.sort((one, other) -> Double.compare(other.worth(), one.worth()));
        return orders;
    }

    boolean holdsCity() {
        return position.holdsCity();
    }
}
