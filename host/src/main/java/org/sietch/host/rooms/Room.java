package org.sietch.host.rooms;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sietch.host.bundles.Lease;
import org.sietch.host.store.GameStore;
import org.sietch.host.util.Json;
import org.sietch.host.util.Tokens;
import org.sietch.kernel.Seat;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.engine.Views;
import org.sietch.kernel.prompt.Input;

/** What can be asked of a room. Each method checks the caller first. Reach one through {@link Rooms#ask}. */
public final class Room {
    private final RoomState state;
    private final Services services;
    private final Lobby lobby;

    private record Accepted(long revision) {}

    Room(RoomState state, Services services) {
        this.state = state;
        this.services = services;
        lobby = new Lobby(services);
    }

    public Summary summary(Caller caller) {
        state.charter().seatOf(caller);
        state.unattended(state::wake);
        return state.summary(caller);
    }

    public Seating seating() {
        return new Seating(state, services);
    }

    public Hosting hosting() {
        return new Hosting(state, services);
    }

    public Undo undo() {
        return new Undo(state, services);
    }

    public Review review() {
        return new Review(state, services);
    }

    public Talk talk() {
        return new Talk(state, services);
    }

    /** Puts the room on the admins' list of those that wait for a preview. */
    public Summary askForPreview(Caller caller) {
        Charter charter = state.charter().requireHost(caller).requireLobby();
        lobby.requirePreview(charter.profile());
        if (lobby.preview(charter) == Summary.Preview.NEEDED)
            state.amend(charter.with(charter.oversight().asking(true)));
        return state.summary(caller);
    }

    /** A bot plays each seat that is still open, until somebody takes it. */
    public Summary start(Caller caller) {
        Charter charter = state.charter()
                .requireHost(caller)
                .requireLobby()
                .withSeats(chair -> chair.open() && chair.bot() == null ? chair.playedBy(lobby.standIn()) : chair);
        Lobby.Deal deal = lobby.deal(charter);
        try (Lease jars = deal.lease()) {
            String key = Tokens.create();
            Charter dealt =
                    charter.dealt(deal.setup(), key).with(charter.oversight().asking(false));
            Position.Change first =
                    services.guarded(() -> Position.opening(jars.library().rules(deal.setup()), dealt.players(), key));
            state.start(dealt, first, key, jars);
        }
        return state.summary(caller);
    }

    public String view(Caller caller, int since) {
        return positionFor(caller).view(state.charter().viewer(caller), since, List.of());
    }

    public String reference(Caller caller) {
        return Views.reference(positionFor(caller).pause());
    }

    public String catalog(Caller caller) {
        Position now = positionFor(caller);
        return services.guarded(() -> Views.catalog(now.pause()));
    }

    /** Returns once the action is stored. */
    public String act(Caller caller, Submission action, @Nullable String key) {
        int index = state.charter().requireSeat(caller);
        Optional<GameStore.Receipt> earlier =
                Optional.ofNullable(key).flatMap(it -> services.store().games().receipt(state.id(), index, it));
        if (earlier.isPresent()) {
            if (earlier.get().requestHash().equals(action.hash()))
                return earlier.get().reply();
            throw Problem.illegal("This Idempotency-Key was already used for a different action.");
        }
        state.position();
        Seat seat = seat(index);
        Function<Position, String> reply =
                next -> Json.write(new Accepted(next.mark(seat).revision()));
        Position next = new Moves(state, services)
                .play(
                        state.charter().requireOpen(),
                        new Moves.Sent(
                                action.from(seat),
                                reached -> key == null
                                        ? null
                                        : new GameStore.Receipt(index, key, action.hash(), reply.apply(reached))));
        services.meters().counter("sietch.actions").increment();
        return reply.apply(next);
    }

    public String draft(Caller caller, Submission partial) {
        int index = state.charter().requireSeat(caller);
        Position now = state.position();
        Input input = partial.from(seat(index));
        return services.guarded(() -> now.wording(() -> now.match().draft(input)));
    }

    /** What a bot would send for the caller's seat, if that seat is awaited. */
    public Optional<String> suggestion(Caller caller) {
        Seat seat = seat(state.charter().requireSeat(caller));
        return state.consulting(bots -> {
            Pause pause = state.position().pause();
            return services.guarded(() -> pause.pending().contains(seat)
                    ? bots.suggest(pause, seat).map(Submission::asAction).map(Json::write)
                    : Optional.empty());
        });
    }

    public String export(Caller caller) {
        Position now = positionFor(caller);
        if (!now.pause().over()) throw Problem.conflict("A game can be exported once it is over.");
        return Json.write(Export.of(state, now.pause(), services.store().games()));
    }

    /** Sends the listener the room as it is now, and then each change that this caller sees. */
    public void join(Caller caller, Listener listener, boolean changesOnly) {
        state.join(listener, new Feed(caller, listener, changesOnly));
    }

    private Position positionFor(Caller caller) {
        state.charter().seatOf(caller);
        return state.position();
    }

    private Seat seat(int index) {
        return state.charter().seats().get(index).seat();
    }
}
