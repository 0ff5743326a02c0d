package org.sietch.api.forces;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.content.Faction;
import org.sietch.api.content.ForceKind;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Query;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Allocation;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Option;

/** Forces on the map, in reserves and in the Tanks. */
public interface Forces {
    /** Everything that counts as a seat's force on the map, markers included. */
    Query<Seat, List<Stack>> STACKS = Query.perSeat("stacks", Few.of());

    /** Its forces in lands off the map. Some of them may be its reserves. */
    Query<Seat, List<Stack>> OFF_MAP = Query.perSeat("stacks-off-map", Few.of());

    /** Where a seat's reserves lie. */
    Query<Seat, List<Place>> RESERVES = Query.perSeat("reserves", Few.of());

    /** Which of those places forces of a kind start in and return to. */
    Query<ForceKind, Place> HOME = Query.about("home", ForceKind::owner, new Place("reserves", ""));

    /** Whether a seat and its ally may share any territory, where they then count as one faction. */
    Query<Seat, Boolean> COEXISTS = Query.perSeat("coexists", false);

    /** A seat's forces in one territory. */
    record Presence(Seat seat, Territory territory) {}

    /** Whether forces are there without occupying: they neither fight, block, collect nor control. */
    Query<Presence, Boolean> PASSIVE = Query.about("passive", Presence::seat, false);

    /** The checks on an entry, in order. An exemption lifts only what came before it. */
    enum Check {
        /** A stronghold is full. */
        CAPACITY,
        /** Forces that take up no room may enter anyway. */
        EXEMPTION,
        /** An ally is there, or the place is closed to this seat. */
        ALLY,
        /** The storm, and bans that nothing lifts. */
        STORM
    }

    /** Why an entry is not allowed. */
    Query<Entry, Optional<Text>> OBSTACLE = Query.about("obstacle", Check.class, Entry::seat, Optional.empty());

    /** How many of a seat's reserves back a commitment, and so can leave only for it. */
    Query<Seat, Integer> RESERVED = Query.perSeat("reserved-forces", 0);

    /** Some stacks of one seat, and what threatens or has killed them. */
    record Loss(Seat seat, List<Stack> stacks, Cause cause) {}

    /** All of these stacks are about to be destroyed. A guard may save them, or take other losses instead. */
    Event<Loss> DOOMED = Event.named("doomed");

    /** Real forces have gone to the Tanks. */
    Event<Loss> LOST = Event.named("lost");

    /** A territory in which everything is about to be destroyed. */
    record Razing(Territory territory, Cause cause) {}

    /** Just before the forces in a razed territory are destroyed. */
    Event<Razing> RAZED = Event.named("razed");

    /** A marker must be revealed. Its bundle replaces it with real forces. */
    Event<Stack> UNMASK = Event.named("unmask");

    /** A marker has been replaced by real forces, by choice or not. Carries those forces, which may be none. */
    Event<Stack> UNMASKED = Event.named("unmasked");

    /** A marker goes somewhere else. Its bundle moves the token. */
    record Relocation(Stack marker, Location to) {}

    /** A marker is being moved, and its bundle must move the token. */
    Event<Relocation> MARKER_MOVES = Event.named("marker-moves");

    /** Where forces go. */
    Field<Location> TO = Field.named("to");

    /** The territory that forces leave. */
    Field<Territory> FROM = Field.named("from");

    /** The territory that an action is aimed at. */
    Field<Territory> TERRITORY = Field.named("territory");

    /** Forces picked on the map. */
    Field<Map<Stack, Integer>> GROUP = Field.named("forces");

    /** Forces picked in reserves or in the Tanks. */
    Field<Map<ForceKind, Integer>> TROOPS = Field.named("forces");

    /** The implementation in this game. */
    static Forces of(Table table) {
        return table.use(Forces.class);
    }

    /** Where a seat's dead forces lie. */
    static Place tanks(Seat seat) {
        return Place.of("tanks", seat);
    }

    /** How many of a seat's forces, of all kinds, lie in a place. */
    static int count(Table table, Seat seat, Place place) {
        int total = 0;
        for (ForceKind kind : Faction.of(table, seat).forces()) total += table.count(place, kind.id());
        return total;
    }

    /** How many forces a seat has in reserves, of all kinds. */
    static int inReserve(Table table, Seat seat) {
        return table.recall(Whereabouts.IN_RESERVE, seat);
    }

    /** How many forces of one kind are in reserves. */
    static int inReserve(Table table, ForceKind kind) {
        int total = 0;
        for (Place place : table.query(RESERVES, kind.owner())) total += table.count(place, kind.id());
        return total;
    }

    /** The reserves that back no commitment. */
    static int spare(Table table, Seat seat) {
        return inReserve(table, seat) - table.query(RESERVED, seat);
    }

    /** A seat's stacks in a territory, markers included. */
    static List<Stack> in(Table table, Seat seat, Territory territory) {
        return table.recall(Whereabouts.EVERYTHING, seat)
                .filter(stack -> stack.at().isIn(territory));
    }

    /** On the map or off it. */
    static List<Stack> where(Table table, Seat seat, Predicate<Location> test) {
        return table.recall(Whereabouts.EVERYTHING, seat).filter(stack -> test.test(stack.at()));
    }

    /** The lands, on the map or off it, in which a seat has anything. */
    static List<Territory> everywhere(Table table, Seat seat) {
        return table.recall(Whereabouts.PRESENCE, seat);
    }

    /** The territories of the map in which a seat has anything. */
    static List<Territory> territories(Table table, Seat seat) {
        return Few.from(table.query(STACKS, seat))
                .map(stack -> stack.at().territory())
                .distinct();
    }

    /** Whether a seat has anything in a territory, even {@link #PASSIVE passive} forces. */
    static boolean present(Table table, Seat seat, Territory territory) {
        return table.recall(Whereabouts.PRESENCE, seat).contains(territory);
    }

    /** Whether a seat has anything in a territory that is not {@link #PASSIVE passive}. */
    static boolean occupies(Table table, Seat seat, Territory territory) {
        return table.recall(Whereabouts.OCCUPIED, seat).contains(territory);
    }

    /** In storm order. */
    static List<Seat> occupants(Table table, Territory territory) {
        Few<Few<Territory>> occupied = table.recall(Whereabouts.ALL_OCCUPIED, table.turn());
        Few<Seat> occupants = Few.of();
        for (int i = 0; i < occupied.size(); i++) {
            if (occupied.get(i).contains(territory))
                occupants = occupants.with(table.seats().get(i));
        }
        return occupants;
    }

    /** Whether two seats are allies that may share any territory. */
    static boolean coexist(Table table, Seat one, Seat other) {
        return Alliances.allied(table, one, other) && (table.query(COEXISTS, one) || table.query(COEXISTS, other));
    }

    /** The only occupant of a territory or, of two that coexist there, the one with that power. */
    static Optional<Seat> controller(Table table, Territory territory) {
        List<Seat> occupants = occupants(table, territory);
        if (occupants.size() == 2 && coexist(table, occupants.get(0), occupants.get(1)))
            return Few.from(occupants).first(seat -> table.query(COEXISTS, seat));
        return occupants.size() == 1 ? Optional.of(occupants.get(0)) : Optional.empty();
    }

    /** Whether a seat occupies a {@link Land#city city}. */
    static boolean holdsCity(Table table, Seat seat) {
        return table.recall(Whereabouts.HOLDS_CITY, seat);
    }

    /** A choice of some of a seat's reserves. */
    static Allocation<ForceKind> fromReserves(Table table, Seat seat, int min, int max) {
        return Choice.allocation(Faction.of(table, seat).forces(), kind -> inReserve(table, kind), min, max);
    }

    /** Some locations as options, each closed where something keeps a seat from entering it. */
    static List<Option<Location>> entries(
            Table table, Seat seat, List<Location> locations, Entry.Manner manner, @Nullable Territory from) {
        return Few.from(locations)
                .filter(to -> !to.territory().equals(from))
                .map(to -> Option.of(to, at -> table.query(OBSTACLE, new Entry(seat, at, manner, from))));
    }

    /** The form that picks one of some places and up to so many spare reserves for it, if any can go. */
    static List<Action> sending(Table table, Seat seat, String type, List<Option<Location>> places, int most) {
        int spare = Math.min(most, spare(table, seat));
        return Action.when(
                spare > 0 && Few.from(places).anyMatch(Option::open),
                () -> Action.of(type)
                        .field(TO, soFar -> Choice.among(places))
                        .field(TROOPS, soFar -> fromReserves(table, seat, 1, spare)));
    }

    /** A choice of some forces among stacks. */
    static Allocation<Stack> fromStacks(List<Stack> stacks, int min, int max) {
        return Choice.allocation(stacks, Stack::count, min, max);
    }

    /** The sum of some counts. */
    static int total(Map<?, Integer> counts) {
        int total = 0;
        for (int count : counts.values()) total += count;
        return total;
    }

    /** Some forces in words. */
    static Text describe(Map<ForceKind, Integer> troops) {
        return Text.from(Few.from(troops.entrySet())
                .map(entry -> ForceKind.counted(entry.getValue(), entry.getKey().id())));
    }

    /** Takes forces out of reserves. Their owner is asked from where, if there is a choice. */
    void draw(Game game, Map<ForceKind, Integer> troops, Place to);

    /** Sends real forces to reserves, and sets off nothing. */
    void recall(Game game, List<Stack> stacks);

    /** All reactions to forces that have just been put down. */
    void arrive(Game game, Arrival arrival);

    /** Puts reserves on the map and sets off nothing. Returns them as they then stand. */
    List<Stack> deploy(Game game, Map<ForceKind, Integer> troops, Location to);

    /** Puts reserves down for free, with all reactions to their arrival. */
    default void send(Game game, Entry entry, Map<ForceKind, Integer> troops) {
        List<Stack> group = deploy(game, troops, entry.to());
        game.tell("forces.sent", entry.seat(), Stack.describe(group), entry.to());
        arrive(game, new Arrival(entry, group, false));
    }

    /** Moves stacks on the map and sets off nothing. Returns them as they then stand. */
    List<Stack> relocate(Game game, List<Stack> stacks, Location to);

    /** Moves stacks on the map, with all reactions to their arrival. */
    void enter(Game game, Entry entry, List<Stack> stacks);

    /** Reveals the markers among some stacks, and returns all their owner's real forces in those locations. */
    List<Stack> unmask(Game game, List<Stack> stacks);

    /** Destroys everything a seat has in some locations, unless a guard of {@link #DOOMED} steps in. */
    void destroy(Game game, Seat seat, Predicate<Location> where, Cause cause);

    /** Destroys the forces of every seat in a territory. */
    default void raze(Game game, Territory territory, Cause cause) {
        game.fire(RAZED, new Razing(territory, cause));
        game.seats().forEach(seat -> destroy(game, seat, at -> at.isIn(territory), cause));
    }

    /** Sends a number of real forces to the Tanks. Their owner is asked which, if there is a choice. */
    void lose(Game game, List<Stack> among, int count, Cause cause);
}
