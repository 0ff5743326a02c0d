package org.sietch.host.rooms;

import org.jspecify.annotations.Nullable;
import org.sietch.host.bundles.Lease;
import org.sietch.host.store.GameStore;
import org.sietch.kernel.engine.GameFailure;

/** What an admin can do to a room. None of it returns a secret of the game, and the table is told of each act. */
public final class Steward {
    private static final Caller ADMIN = new Caller(null, true);

    private final RoomState state;
    private final Services services;
    private final Lobby lobby;

    Steward(RoomState state, Services services) {
        this.state = state;
        this.services = services;
        lobby = new Lobby(services);
    }

    /** Either answers a host's request. */
    public Summary allowPreview(String profile, boolean enabled) {
        Charter charter = state.charter().requireLobby();
        if (!charter.previews().contains(profile)) lobby.requirePreview(profile);
        return amend(
                charter.withPreview(profile, enabled).with(charter.oversight().asking(false)));
    }

    public Summary pause() {
        if (underWay().oversight().hold() != null) throw isAlready();
        return hold(Oversight.Hold.PAUSED, "An admin paused the game.");
    }

    /** For a parked room this is another try, from its last accepted move. */
    public Summary resume() {
        Charter charter = state.charter();
        if (!charter.is(Oversight.Hold.PAUSED) && !charter.is(Oversight.Hold.PARKED)) throw isAlready();
        state.amend(charter.with(Agenda.UNKNOWN)
                .with(charter.oversight().held(null, null).telling("An admin resumed the game.")));
        state.unattended(state::wake);
        return state.summary(ADMIN);
    }

    /** Ends a room for good, without a winner. Its secrets stay secret. */
    public Summary close() {
        if (state.charter().finished()) throw isAlready();
        return hold(Oversight.Hold.CLOSED, "An admin closed the room.");
    }

    /** Hands a seat to a bot, or to a person with a new token. Its old token stops working. */
    public Lobby.Ticket assign(int seat, @Nullable String bot) {
        Charter charter = state.charter();
        if (charter.finished()) throw isAlready();
        Chair old = charter.chair(seat);
        lobby.requireLevel(bot);
        Lobby.Ticket ticket = Lobby.Ticket.issue(seat, bot == null);
        String notice = bot == null
                ? "An admin made a new link for seat " + (seat + 1) + "."
                : "An admin handed seat " + (seat + 1) + " to a bot.";
        new Seating(state, services)
                .store(charter.withSeat(seat, old.handedTo(bot, ticket.hash(), false))
                        .with(charter.oversight().telling(notice)));
        return ticket;
    }

    /** Takes back every answer of the present phase. */
    public Summary rewind() {
        Charter charter = underWay();
        GameStore.Saved saved = state.saved();
        try (Lease jars = services.lease(saved.jars())) {
            Position.Restart start = services.guarded(() -> Position.rewound(jars.library(), saved, charter.players()));
            state.advance(rewound(charter), start.change(), jars, null);
        } catch (GameFailure failure) {
            throw Problem.conflict("The phase cannot begin again. " + failure.summary());
        }
        return state.summary(ADMIN);
    }

    static Charter rewound(Charter charter) {
        return charter.with(Agenda.EMPTY)
                .with(charter.oversight().unparked().telling("An admin took the game back to the start of its phase."));
    }

    public Upgrades.Report upgrade(Upgrades.Request request) {
        underWay();
        return new Upgrades(state, services).upgrade(request);
    }

    private Charter underWay() {
        Charter charter = state.charter();
        if (charter.stage() == Charter.Stage.LOBBY) throw Problem.conflict("The game has not started.");
        if (charter.finished()) throw isAlready();
        return charter;
    }

    private Problem isAlready() {
        return Problem.conflict("The room's state is " + state.charter().state() + ".");
    }

    private Summary hold(Oversight.Hold hold, String notice) {
        Charter charter = state.charter();
        return amend(charter.with(charter.oversight().held(hold, null).telling(notice)));
    }

    private Summary amend(Charter next) {
        state.amend(next);
        return state.summary(ADMIN);
    }
}
