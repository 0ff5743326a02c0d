package org.sietch.host.rooms;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Who plays each seat of a room. Once the game has started, the table is told of every change. */
public final class Seating {
    private final RoomState state;
    private final Services services;
    private final Lobby lobby;

    /** What is null stays as it is, and what is empty is cleared. The bot stands in until it is cleared. */
    public record Change(
            @Nullable String name,
            @Nullable String faction,
            @Nullable Boolean ready,
            @Nullable String bot) {}

    Seating(RoomState state, Services services) {
        this.state = state;
        this.services = services;
        lobby = new Lobby(services);
    }

    /** Hands a seat to a bot, to a new link or to whoever takes it. Its old token stops working. */
    public Lobby.Ticket assign(Caller caller, int index, @Nullable String bot, boolean open) {
        boolean own = isOwn(caller, index);
        Charter charter = unfinished();
        Chair old = charter.chair(index);
        lobby.requireLevel(bot);
        String level = open && bot == null && charter.stage() != Charter.Stage.LOBBY ? lobby.standIn() : bot;
        Lobby.Ticket ticket = Lobby.Ticket.issue(index, level == null && !open);
        String hash = ticket.hash();
        Chair next = own && hash != null ? old.rekeyed(hash) : old.handedTo(level, hash, open);
        String news;
        if (hash != null) news = own ? "made itself a new link" : "has a new link from the host";
        else if (open) news = own ? "left the game, and anyone may take the seat" : "was opened to anyone by the host";
        else news = own ? "left the game to a bot" : "was handed to a bot by the host";
        seat(charter.withSeat(index, next), index, old.label(index) + " " + news + ".");
        return ticket;
    }

    /** Gives an open seat to whoever asks first. */
    public Lobby.Ticket claim(Caller caller, int index, @Nullable String name) {
        if (state.charter().seatOf(caller).isPresent()) throw Problem.conflict("You have a seat here already.");
        Charter charter = unfinished();
        if (!charter.chair(index).open()) throw Problem.conflict("That seat is not open.");
        Lobby.Ticket ticket = Lobby.Ticket.issue(index, true);
        Chair next = charter.chair(index).handedTo(null, ticket.hash(), false).named(Words.name(name));
        seat(charter.withSeat(index, next), index, next.label(index) + " has a new player.");
        return ticket;
    }

    public Summary change(Caller caller, int index, Change change) {
        boolean own = isOwn(caller, index);
        Charter charter = unfinished();
        Chair old = charter.chair(index);
        Chair next = old;
        if (!own && (change.name() != null || change.ready() != null))
            throw Problem.forbidden("Only a seat's own token may set its name or its ready mark.");
        if (change.name() != null) next = next.named(Words.name(change.name()));
        if (change.ready() != null || change.faction() != null) charter.requireLobby();
        if (change.ready() != null) next = next.marked(change.ready());
        if (change.faction() != null) {
            next = next.playing(change.faction().isEmpty() ? null : change.faction());
            lobby.check(charter.withSeat(index, next));
        }
        if (change.bot() != null) next = next.playedBy(standIn(charter, old, change.bot()));
        if (!next.equals(old)) seat(charter.withSeat(index, next), index, news(index, old, next, own));
        return state.summary(caller);
    }

    private @Nullable String standIn(Charter charter, Chair chair, String level) {
        if (charter.stage() == Charter.Stage.LOBBY) throw Problem.conflict("The game has not started.");
        if (!chair.held()) throw Problem.conflict("No person holds that seat.");
        if (level.isEmpty()) return null;
        lobby.requireLevel(level);
        return level;
    }

    /** A new name is not announced, or one seat could push every other notice off the list. */
    private static @Nullable String news(int index, Chair old, Chair next, boolean own) {
        if (old.attended() == next.attended()) return null;
        if (next.attended()) return next.label(index) + " is back.";
        return next.label(index) + (own ? " is away" : " was marked away by the host") + ", and a bot plays meanwhile.";
    }

    /** False for the host. Anyone else is refused. */
    private boolean isOwn(Caller caller, int index) {
        if (state.charter().seatOf(caller).equals(OptionalInt.of(index))) return true;
        state.charter().requireHost(caller);
        return false;
    }

    private Charter unfinished() {
        if (state.charter().requireOpen().finished()) throw Problem.conflict("The game is over.");
        return state.charter();
    }

    private void seat(Charter next, int index, @Nullable String news) {
        store(news == null || next.stage() == Charter.Stage.LOBBY ? next : next.telling(index, news));
    }

    /** Stores a change of seats. The game is drawn again if other seats now need a view or a bot. */
    void store(Charter next) {
        if (next.stage() == Charter.Stage.LOBBY
                || next.is(Oversight.Hold.PARKED)
                || next.players().equals(state.charter().players())) {
            state.amend(next);
            return;
        }
        Position now = state.position();
        state.advance(next, services.guarded(() -> now.after(now.stepWith(next.players()))), null, null);
    }
}
