package org.sietch.bots.judgement;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Land;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.content.ForceKind;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.shipping.Fee;
import org.sietch.api.shipping.Movement;
import org.sietch.api.shipping.Route;
import org.sietch.api.shipping.Shipment;
import org.sietch.api.shipping.Shipping;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.bots.level.Skill;
import org.sietch.kernel.Few;
import org.sietch.kernel.Table;
import org.sietch.kernel.prompt.Allocation;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Option;

/** Fills the forms that ship, move or carry forces with the best orders that a {@link Search} finds. */
public final class Deployment {
    /** How many orders are tried on a form, which knows obstacles that the search does not. */
    private static final int ATTEMPTS = 4;

    private final Mind mind;
    private final Table table;
    private final Survey survey;
    private final Search search;
    private @Nullable Source reserves;

    Deployment(Mind mind) {
        this.mind = mind;
        table = mind.table();
        survey = mind.survey();
        search = new Search(mind);
    }

    /** The same choice, with its slots in the order in which to bring them into play. */
    public static <T> Allocation<T> elitesFirst(Table table, Allocation<T> forces) {
        if (forces.slots().size() < 2) return forces;
        List<Allocation.Slot<T>> slots = new ArrayList<>(forces.slots());
        slots.sort(Comparator.comparing(slot -> {
            String kind = slot.option().value() instanceof Stack stack
                    ? stack.kind()
                    : slot.option().id();
            return table.find(ForceKind.ALL, kind).filter(ForceKind::elite).isEmpty();
        }));
        return new Allocation<>(slots, forces.min(), forces.max());
    }

    /** The best use of a route. */
    public Optional<Suggestion> ship(Draft form, Route route) {
        if (route.kind() == Route.Kind.TO_RESERVES) return Optional.empty();
        if (route.kind() == Route.Kind.FROM_RESERVES) {
            return form.field().equals(Forces.TO) ? firstAccepted(form, shipments(route, false)) : fill(form);
        }
        if (!form.field().equals(Forces.FROM)) return fill(form);
        List<Order> orders = new ArrayList<>();
        for (Spot spot : List.copyOf(survey.spots)) {
            if (spot.mine == 0 || spot.sector == survey.storm || !route.leaves().test(spot.site.land)) continue;
            orders.addAll(
                    search.shipments(Source.at(survey, spot), landings(route, spot, false), most(route), funds()));
        }
        orders.sort(Comparator.comparingDouble(Order::worth).reversed());
        return firstAccepted(form, orders);
    }

    /** What the best shipment from reserves would gain if it cost half as much. */
    public double discountWorth() {
        return bestWorth(shipments(Route.OFF_PLANET, true)) - bestWorth(shipments(Route.OFF_PLANET, false));
    }

    /** The best ordinary move. */
    public Optional<Suggestion> move(Draft form) {
        return firstAccepted(form, search.moves(Movement.Terms.ORDINARY, 0));
    }

    /** What the seat gains if its forces in a territory fight there, over their staying passive. */
    public double fightingWorth(Territory territory) {
        Site site = survey.site(territory);
        int before = site.passive;
        site.passive = before & ~(1 << survey.me);
        double fighting = search.worth();
        site.passive = before | 1 << survey.me;
        double passive = search.worth();
        site.passive = before;
        return fighting - passive;
    }

    double shipmentWorth(Location to, int forces, int price) {
        Source from = reserves().size() >= forces ? reserves() : Source.ordinary(survey, forces);
        return search.after(from, survey.spot(to), forces, price, 0) - search.worth();
    }

    double moveWorth(Movement.Terms terms) {
        return bestWorth(search.moves(terms, 0));
    }

    /** For a form about which nothing is known but its fields. */
    Optional<Suggestion> fill(Draft form) {
        if (form.complete()) return Optional.empty();
        if (!form.field().equals(Forces.FROM)) return toBestPlace(form);
        return Suggestion.best(
                Filling.options(form).stream().flatMap(from -> toBestPlace(form.with(from.id())).stream()));
    }

    private Optional<Suggestion> toBestPlace(Draft form) {
        if (form.complete() || !form.field().equals(Forces.TO)) return Optional.empty();
        List<Spot> places = new ArrayList<>();
        BitSet open = new BitSet();
        for (Option<?> option : Filling.options(form)) {
            if (!(option.value() instanceof Location to)) continue;
            if (survey.chart.index(to) >= 0) open.set(survey.chart.index(to));
            if (open.cardinality() <= 1 || isGoal(to)) places.add(survey.spot(to));
        }
        Optional.ofNullable(search.shelter(open::get)).ifPresent(places::add);
        double before = search.worth();
        return Suggestion.best(Few.from(places).flatMap(to -> Few.from(withBestForces(form, to, before))));
    }

    private Optional<Suggestion> withBestForces(Draft form, Spot to, double before) {
        Draft aimed = form.with(to.at.id());
        if (aimed.complete() || !(aimed.choice() instanceof Allocation<?> forces) || forces.max() == 0)
            return Optional.empty();
        Source from = origin(forces);
        IntUnaryOperator price = count -> loaded(aimed, from, count).price().orElse(0);
        boolean free = price.applyAsInt(forces.max()) == 0;
        Order order = search.best(
                from,
                to,
                Math.max(1, forces.min()),
                Math.min(forces.max(), from.size()),
                free ? Fare.FREE : Fare.by(price),
                Integer.MAX_VALUE,
                0,
                before);
        return order == null ? Optional.empty() : Suggestion.of(loaded(aimed, from, order.count()), order.worth());
    }

    private Source origin(Allocation<?> forces) {
        Spot largest = null;
        for (Allocation.Slot<?> slot : forces.slots()) {
            if (!(slot.option().value() instanceof Stack stack)) continue;
            Spot spot = survey.spot(stack.at());
            if (largest == null || spot.mine > largest.mine) largest = spot;
        }
        if (largest != null) return Source.at(survey, largest);
        return reserves().size() >= forces.max() ? reserves() : Source.ordinary(survey, forces.max());
    }

    private List<Order> shipments(Route route, boolean halved) {
        List<Search.Landing> landings = landings(route, null, halved);
        boolean moveFollows = mind.has(Skill.COMBINATION) && Movement.of(table).mayMove(table, mind.seat());
        return moveFollows
                ? search.shipmentsBeforeMoving(reserves(), landings, most(route), funds())
                : search.shipments(reserves(), landings, most(route), funds());
    }

    private List<Search.Landing> landings(Route route, @Nullable Spot from, boolean halved) {
        boolean intoStorm = route.manner() == Entry.Manner.SHIP_INTO_STORM;
        List<Spot> spots = new ArrayList<>(search.goals());
        if (route.free() && !intoStorm && mind.has(Skill.COMBINATION)) spots.addAll(stagingPosts(route));
        List<Search.Landing> landings = new ArrayList<>();
        for (Spot spot : spots) {
            Land land = spot.site.land;
            if ((spot.sector == survey.storm) != intoStorm || !search.admits(spot)) continue;
            if ((from != null && from.site.equals(spot.site))
                    || !route.reaches().test(land, spot.at)) continue;
            if (from == null && !land.onMap() && Homeworld.isHome(table, mind.seat(), land.territory())) continue;
            Territory origin = from == null ? null : from.at.territory();
            // A plan that rests on a closed door would crowd out the rest. A lone order just gives way to the next.
            if (mind.has(Skill.COMBINATION)
                    && table.query(Forces.OBSTACLE, new Entry(mind.seat(), spot.at, route.manner(), origin))
                            .isPresent()) continue;
            IntFunction<Fee> fee =
                    count -> table.query(Shipping.FEE, new Shipment(mind.seat(), route, origin, spot.at, count));
            landings.add(new Search.Landing(spot, Fare.of(fee, halved)));
        }
        return landings;
    }

    /** For each stronghold that a route does not serve, the nearest empty place that it does. */
    private List<Spot> stagingPosts(Route route) {
        List<Spot> posts = new ArrayList<>();
        for (Site goal : survey.strongholds()) {
            Spot gate = goal.spots.get(0);
            if (route.reaches().test(goal.land, gate.at) || !search.admits(gate)) continue;
            Spot post = search.shelter(i -> {
                Location at = survey.chart.location(i);
                return survey.chart.distance(i, gate.index, survey.storm) <= (search.holdsCity() ? 3 : 2)
                        && route.reaches().test(survey.board.land(at.territory()), at);
            });
            if (post != null && !posts.contains(post)) posts.add(post);
        }
        return posts;
    }

    private Optional<Suggestion> firstAccepted(Draft form, List<Order> ranked) {
        List<Order> sound = new ArrayList<>();
        for (Order order : ranked) {
            if (order.worth() > 0) sound.add(order);
        }

        // A promise may leave the seat no choice but to ship.
        List<Order> orders = sound.isEmpty() && mustAct() ? ranked : sound;
        for (Order order : orders.subList(0, Math.min(ATTEMPTS, orders.size()))) {
            Spot origin = order.from().spot;
            Optional<Draft> from = origin == null
                    ? Optional.of(form)
                    : Filling.attempt(form, origin.at.territory().id());
            Optional<Draft> aimed = from.flatMap(
                            draft -> Filling.attempt(draft, order.to().at.id()))
                    .filter(draft -> !draft.complete() && draft.choice() instanceof Allocation);
            if (aimed.isPresent())
                return Suggestion.of(loaded(aimed.get(), order.from(), order.count()), order.worth());
        }
        return Optional.empty();
    }

    private boolean mustAct() {
        return table.query(Shipping.OBJECTION, Shipping.Delivery.none(mind.seat()))
                .isPresent();
    }

    private Draft loaded(Draft aimed, Source from, int wanted) {
        Allocation<?> forces = elitesFirst(table, (Allocation<?>) aimed.choice());
        int count = Math.max(forces.min(), Math.min(forces.max(), wanted));
        Draft loaded = Filling.attempt(aimed, from.troops(count)).orElseGet(() -> aimed.with(forces.fill(count)));
        return Filling.finish(loaded, mind.random());
    }

    private boolean isGoal(Location to) {
        return survey.board.land(to.territory()).walled()
                || Few.from(search.goals()).anyMatch(goal -> goal.at.equals(to));
    }

    private Source reserves() {
        if (reserves == null) reserves = Source.reserves(mind);
        return reserves;
    }

    private int funds() {
        return Spice.funds(table, mind.seat(), Purpose.SHIPMENT);
    }

    private static int most(Route route) {
        return route.cardLimit().orElse(Route.UNLIMITED);
    }

    private static double bestWorth(List<Order> ranked) {
        return ranked.isEmpty() ? 0 : Math.max(0, ranked.get(0).worth());
    }
}
