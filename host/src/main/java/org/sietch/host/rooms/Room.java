package org.sietch.host.rooms;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sietch.host.bundles.Lease;
import org.sietch.host.store.Store;
import org.sietch.host.util.Json;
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
        state.wake();
        return state.summary(caller);
    }

    /** Hands a seat to a bot, or to a person with a new token. Its old token stops working. */
    public Lobby.Ticket assign(Caller caller, int seat, @Nullable String bot) {
        state.charter().requireHost(caller);
        if (seat >= state.charter().seats().size()) throw Problem.notFound("This room has no seat " + seat + ".");
        requireLobby();
        lobby.requireLevel(bot);
        Lobby.Ticket ticket = Lobby.Ticket.issue(seat, bot);
        state.amend(state.charter().withSeat(seat, bot, ticket.hash()));
        return ticket;
    }

    public Summary allowPreview(Caller caller, String profile, boolean enabled) {
        if (!caller.admin()) throw Problem.forbidden("This needs the admin token.");
        requireLobby();
        if (!state.charter().previews().contains(profile)) lobby.requirePreview(profile);
        state.amend(state.charter().withPreview(profile, enabled));
        return state.summary(caller);
    }

    public Summary start(Caller caller) {
        state.charter().requireHost(caller);
        requireLobby();
        state.start(lobby.deal(state.charter()));
        return state.summary(caller);
    }

    public String view(Caller caller, int since) {
        return positionFor(caller).view(state.charter().viewer(caller), since);
    }

    public String catalog(Caller caller) {
        Position now = positionFor(caller);
        return services.guarded(() -> Views.catalog(now.pause()));
    }

    /** Returns once the action is stored. */
    public String act(Caller caller, Submission action, @Nullable String idempotencyKey) {
        int index = state.charter().requireSeat(caller);
        Optional<Store.Receipt> earlier = Optional.ofNullable(idempotencyKey)
                .flatMap(key -> services.store().receipt(state.id(), index, key));
        if (earlier.isPresent()) {
            if (earlier.get().requestHash().equals(action.hash()))
                return earlier.get().reply();
            throw Problem.illegal("This Idempotency-Key was already used for a different action.");
        }
        Position now = state.position();
        Seat seat = seat(index);
        Position next =
                services.guarded(() -> now.after(now.wording(() -> now.step().apply(action.from(seat)))));
        String reply = Json.write(new Accepted(next.mark(seat).revision()));
        state.advance(
                next, idempotencyKey == null ? null : new Store.Receipt(index, idempotencyKey, action.hash(), reply));
        return reply;
    }

    public String draft(Caller caller, Submission partial) {
        int index = state.charter().requireSeat(caller);
        Position now = state.position();
        Input input = partial.from(seat(index));
        return services.guarded(() -> now.wording(() -> now.match().draft(input)));
    }

    /** What a bot would send for the caller's seat, if that seat is awaited. */
    public Optional<String> suggestion(Caller caller) {
        int index = state.charter().requireSeat(caller);
        Pause pause = state.position().pause();
        Seat seat = seat(index);
        try (Lease active = services.shelf().lease()) {
            return services.guarded(() -> pause.pending().contains(seat)
                    ? new Bots(active).decide(Bots.ADVISER, pause, seat).map(Room::asAction)
                    : Optional.empty());
        }
    }

    public String export(Caller caller) {
        Position now = positionFor(caller);
        if (!now.pause().over()) throw Problem.conflict("A game can be exported once it is over.");
        return Json.write(Export.of(state.id(), state.lease(), now.pause(), services.store()));
    }

    /** Sends the listener the room as it is now, and then each change that this caller sees. */
    public void join(Caller caller, Listener listener) {
        state.join(caller, listener);
    }

    private Position positionFor(Caller caller) {
        state.charter().seatOf(caller);
        return state.position();
    }

    private Seat seat(int index) {
        return state.charter().seats().get(index).seat();
    }

    private void requireLobby() {
        if (state.charter().stage() != Charter.Stage.LOBBY) throw Problem.conflict("The game has already started.");
    }

    private static String asAction(Input input) {
        Map<String, Object> action = new LinkedHashMap<>();
        action.put("type", input.type());
        action.put("event", input.event());
        action.putAll(input.fields());
        return Json.write(action);
    }
}
