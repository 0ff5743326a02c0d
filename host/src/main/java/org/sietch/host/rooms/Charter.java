package org.sietch.host.rooms;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sietch.host.store.RoomStore;
import org.sietch.host.util.Json;
import org.sietch.host.util.Sha256;
import org.sietch.host.util.Tokens;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;

/**
 * All that is stored about a room besides its game.
 *
 * @param modules those that the room adds to its profile, and from the start all that are in play
 * @param keyHash the hash of the game's chance key, published from its start
 * @param previews the preview profiles that an admin has enabled here
 */
record Charter(
        String profile,
        Setup.Band rules,
        Setup.Pace pace,
        List<String> modules,
        List<Chair> seats,
        String hostHash,
        List<String> previews,
        Stage stage,
        @Nullable String keyHash,
        Oversight oversight,
        Agenda agenda,
        House house,
        Trail trail) {
    Charter {
        // Earlier formats lack these.
        house = Objects.requireNonNullElse(house, House.USUAL);
        trail = Objects.requireNonNullElse(trail, Trail.NONE);
        oversight = Objects.requireNonNullElse(oversight, Oversight.NONE);
        agenda = Objects.requireNonNullElse(agenda, stage == Stage.RUNNING ? Agenda.UNKNOWN : Agenda.EMPTY);
        Stream.of(profile, rules, pace, modules, hostHash, previews, stage).forEach(Objects::requireNonNull);
        seats = List.copyOf(seats);
        if (stage != Stage.LOBBY) seats.forEach(Chair::seat);
    }

    static Charter read(RoomStore.Row row) {
        try {
            Charter charter = Json.read(row.charter(), Charter.class);
            charter.trail().check(charter.seats());
            return charter;
        } catch (IllegalArgumentException damaged) {
            throw Problem.unavailable("This room is parked, because its own record is damaged.");
        }
    }

    RoomStore.Row row(String id, long version) {
        String terms = Stream.concat(Stream.of(id, profile), seats.stream().map(Chair::faction))
                .filter(Objects::nonNull)
                .collect(Collectors.joining(" "));
        return new RoomStore.Row(
                id,
                version,
                state(),
                agenda.due(),
                oversight.asking(),
                isListed(),
                terms.toLowerCase(Locale.ROOT),
                Json.write(this));
    }

    private boolean isListed() {
        return house.listed()
                && stage != Stage.OVER
                && oversight.hold() == null
                && seats.stream().anyMatch(Chair::open);
    }

    String state() {
        return Objects.<Enum<?>>requireNonNullElse(oversight.hold(), stage)
                .name()
                .toLowerCase(Locale.ROOT);
    }

    boolean is(Oversight.Hold hold) {
        return oversight.hold() == hold;
    }

    boolean finished() {
        return stage == Stage.OVER || is(Oversight.Hold.CLOSED);
    }

    Charter with(Oversight next) {
        return new Charter(
                profile, rules, pace, modules, seats, hostHash, previews, stage, keyHash, next, agenda, house, trail);
    }

    Charter with(Agenda next) {
        return new Charter(
                profile, rules, pace, modules, seats, hostHash, previews, stage, keyHash, oversight, next, house,
                trail);
    }

    Charter with(Setup.Pace nextPace, House next) {
        return new Charter(
                profile, rules, nextPace, modules, seats, hostHash, previews, stage, keyHash, oversight, agenda, next,
                trail);
    }

    Charter with(Trail next) {
        return new Charter(
                profile, rules, pace, modules, seats, hostHash, previews, stage, keyHash, oversight, agenda, house,
                next);
    }

    /** With a notice of something that a player or the host did. */
    Charter telling(@Nullable Integer seat, String text) {
        return with(oversight.telling(text, true, seat));
    }

    enum Stage {
        @JsonProperty("lobby")
        LOBBY,
        @JsonProperty("running")
        RUNNING,
        @JsonProperty("over")
        OVER
    }

    Chair chair(int index) {
        if (index >= seats.size()) throw Problem.notFound("This room has no seat " + index + ".");
        return seats.get(index);
    }

    Charter withSeat(int index, Chair chair) {
        List<Chair> chairs = new ArrayList<>(seats);
        Chair old = chairs.set(index, chair);
        if (old.tenure() != chair.tenure()) return withSeats(chairs).with(trail.forgetting(old.faction()));
        // A request to undo was put to those who were at the table then.
        return withSeats(chairs).with(old.attended() == chair.attended() ? trail : trail.with(null));
    }

    Charter withSeats(UnaryOperator<Chair> change) {
        return withSeats(seats.stream().map(change).toList());
    }

    private Charter withSeats(List<Chair> chairs) {
        return new Charter(
                profile, rules, pace, modules, chairs, hostHash, previews, stage, keyHash, oversight, agenda, house,
                trail);
    }

    Charter withPreview(String id, boolean enabled) {
        Set<String> ids = new TreeSet<>(previews);
        if (enabled) ids.add(id);
        else ids.remove(id);
        return new Charter(
                profile,
                rules,
                pace,
                modules,
                seats,
                hostHash,
                List.copyOf(ids),
                stage,
                keyHash,
                oversight,
                agenda,
                house,
                trail);
    }

    Charter dealt(Setup setup, String chanceKey) {
        List<Chair> chairs = new ArrayList<>();
        for (Chair old : seats) {
            String faction = setup.seats().get(chairs.size()).id();
            chairs.add(old.playing(faction));
        }
        return new Charter(
                profile,
                rules,
                pace,
                setup.modules(),
                chairs,
                hostHash,
                previews,
                stage,
                Sha256.of(chanceKey),
                oversight,
                agenda,
                house,
                trail);
    }

    Charter at(Stage next) {
        return new Charter(
                profile, rules, pace, modules, seats, hostHash, previews, next, keyHash, oversight, agenda, house,
                trail);
    }

    /** The level of each bot's seat, once factions are dealt. */
    Map<Seat, String> bots() {
        Map<Seat, String> bots = new LinkedHashMap<>();
        for (Chair chair : seats) {
            if (chair.bot() != null) bots.put(chair.seat(), chair.bot());
        }
        return bots;
    }

    Players players() {
        return new Players(
                bots().keySet(),
                seats.stream().filter(Chair::held).map(Chair::seat).collect(Collectors.toSet()));
    }

    /** The caller's seat, or empty for a spectator, the host or an admin. Refuses any other token. */
    OptionalInt seatOf(Caller caller) {
        String hash = caller.tokenHash();
        if (hash == null || caller.admin() || Tokens.same(hash, hostHash)) return OptionalInt.empty();
        for (int index = 0; index < seats.size(); index++) {
            if (Tokens.same(hash, seats.get(index).tokenHash())) return OptionalInt.of(index);
        }
        throw Problem.unauthorized("This token does not belong to this room.");
    }

    int requireSeat(Caller caller) {
        return seatOf(caller).orElseThrow(() -> needs(caller, "a seat's token"));
    }

    Charter requireHost(Caller caller) {
        if (seatOf(caller).isPresent() || caller.tokenHash() == null || !Tokens.same(caller.tokenHash(), hostHash))
            throw needs(caller, "the host's token");
        return this;
    }

    Charter requireLobby() {
        if (stage != Stage.LOBBY) throw Problem.conflict("The game has already started.");
        return requireOpen();
    }

    Charter requireOpen() {
        if (oversight.hold() != null) throw Problem.conflict("An admin has " + state() + " this room.");
        return this;
    }

    /** Null stands for a spectator. */
    @Nullable
    Seat viewer(Caller caller) {
        OptionalInt index = seatOf(caller);
        return index.isPresent() ? seats.get(index.getAsInt()).seat() : null;
    }

    private static Problem needs(Caller caller, String what) {
        String detail = "This needs " + what + ".";
        return caller.tokenHash() == null ? Problem.unauthorized(detail) : Problem.forbidden(detail);
    }
}
