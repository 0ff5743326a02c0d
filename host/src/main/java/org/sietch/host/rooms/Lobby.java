package org.sietch.host.rooms;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sietch.host.bundles.Lease;
import org.sietch.host.bundles.Profiles;
import org.sietch.host.util.Tokens;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.plugin.Profile;
import org.sietch.testkit.sim.RandomBot;

/** The gate before a game: which rooms may be made, and which may start. */
public final class Lobby {
    private static final Logger LOG = Logger.getLogger(Lobby.class.getName());

    private static final String STAND_IN = "normal";
    private static final String OPEN_PREVIEW = "preview:";

    private final Services services;

    /** A room as its host asks for it. */
    public record Request(
            String profile, Setup.Band rules, House.Change settings, List<String> modules, List<SeatRequest> seats) {}

    /** Whatever is null is drawn at the start, or played by a person. */
    public record SeatRequest(
            @Nullable String faction,
            @Nullable String bot,
            @Nullable Integer position,
            @Nullable String name,
            boolean open) {}

    /** The only time that these tokens are seen. */
    public record Created(String room, String hostToken, List<Ticket> seats) {}

    /** A bot's seat has no token, and neither has an open one. */
    public record Ticket(int seat, @JsonInclude @Nullable String token) {
        static Ticket issue(int seat, boolean person) {
            return new Ticket(seat, person ? Tokens.create() : null);
        }

        @Nullable
        String hash() {
            return token == null ? null : Tokens.hash(token);
        }
    }

    /** The factions as dealt, and a lease on exactly the bundles that they need. */
    record Deal(Setup setup, Lease lease) {}

    public Lobby(Services services) {
        this.services = services;
    }

    public List<Profiles.Listing> profiles() {
        return services.profiles().list(services.shelf().library());
    }

    public List<String> botLevels() {
        return Stream.concat(Stream.of(RandomBot.LEVEL), services.shelf().library().bots().keySet().stream())
                .distinct()
                .toList();
    }

    /** A room may be made while a bundle or a preview's permission is lacking. Only its start needs them. */
    public Created create(Request request) {
        Library library = services.shelf().library();
        Profile profile = services.profiles()
                .find(library, request.profile())
                .orElseThrow(() -> Problem.illegal("There is no profile " + request.profile() + ". The profiles are "
                        + services.profiles().ids(library) + "."));
        List<Ticket> tickets = new ArrayList<>();
        List<Chair> chairs = new ArrayList<>();
        for (SeatRequest seat : request.seats()) {
            requireLevel(seat.bot());
            Ticket ticket = Ticket.issue(tickets.size(), seat.bot() == null && !seat.open());
            tickets.add(ticket);
            chairs.add(new Chair(
                    seat.faction(),
                    seat.bot(),
                    seat.position(),
                    ticket.hash(),
                    ticket.token() == null ? null : Words.name(seat.name()),
                    false,
                    seat.open(),
                    0));
        }
        Created created = new Created(Tokens.roomId(), Tokens.create(), tickets);
        Charter charter = new Charter(
                profile.id(),
                request.rules(),
                Objects.requireNonNullElse(request.settings().pace(), Setup.Pace.CONFIRM),
                request.modules(),
                chairs,
                Tokens.hash(created.hostToken()),
                List.of(),
                Charter.Stage.LOBBY,
                null,
                Oversight.NONE,
                Agenda.EMPTY,
                House.USUAL.with(request.settings()),
                Trail.NONE);
        check(library, profile, charter);
        services.store().rooms().create(charter.row(created.room(), 1));
        return created;
    }

    /** Refuses a lobby whose seats or settings could never start. */
    void check(Charter charter) {
        Library library = services.shelf().library();
        check(library, profile(library, charter), charter);
    }

    private static void check(Library library, Profile profile, Charter charter) {
        if (charter.house().deal() == House.Deal.RANDOM
                && charter.seats().stream().anyMatch(chair -> chair.faction() != null))
            throw Problem.illegal("This room deals its factions at random.");
        setup(library, withoutBundles(profile), charter, Problem::illegal);
    }

    private Profile profile(Library library, Charter charter) {
        return services.profiles()
                .find(library, charter.profile())
                .orElseThrow(
                        () -> Problem.conflict("No installed bundle brings the profile " + charter.profile() + "."));
    }

    /** The level that plays an open seat until somebody takes it. */
    String standIn() {
        return botLevels().contains(STAND_IN) ? STAND_IN : RandomBot.LEVEL;
    }

    /** Opens one game and drops it. A cold JVM needs a second or more for its first, which no player should wait for. */
    public void warmUp() {
        try (Lease active = services.shelf().lease()) {
            Library library = active.library();
            library.profiles().stream()
                    .filter(profile -> library.missing(profile).isEmpty())
                    .findFirst()
                    .ifPresent(profile -> services.guarded(() -> trialOpening(library, profile)));
        } catch (GameFailure e) {
            LOG.warning("A trial game could not be set up: " + e.getMessage());
        }
    }

    private static Position.Change trialOpening(Library library, Profile profile) {
        List<Library.Wish> people = Collections.nCopies(profile.maxSeats(), new Library.Wish(null, false, null));
        Setup setup =
                library.setup(profile, profile.rules().get(0), people, List.of(), Setup.Pace.CONFIRM, Tokens.random());
        return Position.opening(
                library.rules(setup), new Players(Set.of(), Set.copyOf(setup.seats())), Tokens.create());
    }

    /** Lets every room start a preview, or only those that were granted it. */
    public void openToAll(String profile, boolean open) {
        requirePreview(profile);
        if (open) services.store().settings().set(OPEN_PREVIEW + profile, "all");
        else services.store().settings().remove(OPEN_PREVIEW + profile);
    }

    public boolean isOpenToAll(String profile) {
        return services.store().settings().get(OPEN_PREVIEW + profile).isPresent();
    }

    /** Null unless the room has yet to start a preview. */
    Summary.@Nullable Preview preview(Charter charter) {
        if (charter.stage() != Charter.Stage.LOBBY) return null;
        Optional<Profile> profile = services.profiles().find(services.shelf().library(), charter.profile());
        if (profile.filter(it -> it.status() == Profile.Status.PREVIEW).isEmpty()) return null;
        if (mayPreview(charter)) return Summary.Preview.GRANTED;
        return charter.oversight().asking() ? Summary.Preview.ASKED : Summary.Preview.NEEDED;
    }

    private boolean mayPreview(Charter charter) {
        return charter.previews().contains(charter.profile()) || isOpenToAll(charter.profile());
    }

    void requireLevel(@Nullable String bot) {
        if (bot != null && !botLevels().contains(bot))
            throw Problem.illegal("There is no bot level " + bot + ". The levels are " + botLevels() + ".");
    }

    void requirePreview(String id) {
        Profile profile = services.profiles()
                .find(services.shelf().library(), id)
                .orElseThrow(() -> Problem.notFound("There is no profile " + id + "."));
        if (profile.status() != Profile.Status.PREVIEW)
            throw Problem.illegal("The profile " + id + " is not a preview.");
    }

    Deal deal(Charter charter) {
        try (Lease active = services.shelf().lease()) {
            Profile profile = profile(active.library(), charter);
            if (profile.status() == Profile.Status.PREVIEW && !mayPreview(charter)) {
                throw Problem.forbidden(
                        "The profile " + profile.id() + " is a preview. An admin must enable it for this room.");
            }
            Setup setup = setup(active.library(), profile, charter, Problem::conflict);
            return new Deal(setup, services.bundles().lease(active.neededBy(profile, setup)));
        }
    }

    private static Setup setup(Library library, Profile profile, Charter charter, Function<String, Problem> refusal) {
        int lastTurn = charter.house().lastTurn();
        List<Library.Wish> wishes = charter.seats().stream()
                .map(chair -> new Library.Wish(chair.faction(), chair.bot() != null, chair.position()))
                .toList();
        try {
            return library.setup(profile, charter.rules(), wishes, charter.modules(), charter.pace(), Tokens.random())
                    .withTurnLimit(lastTurn == 0 ? null : lastTurn);
        } catch (IllegalArgumentException e) {
            throw refusal.apply(e.getMessage() + ".");
        }
    }

    private static Profile withoutBundles(Profile profile) {
        return new Profile(
                profile.id(),
                profile.name(),
                profile.status(),
                List.of(),
                profile.required(),
                profile.factions(),
                profile.modules(),
                profile.open(),
                profile.rules(),
                profile.minSeats(),
                profile.maxSeats());
    }
}
