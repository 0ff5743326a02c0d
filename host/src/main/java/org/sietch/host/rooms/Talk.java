package org.sietch.host.rooms;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.sietch.host.store.TalkStore;
import org.sietch.host.util.Json;
import org.sietch.kernel.Seat;

/**
 * A room's chat, and what each player keeps to themselves. A message's readers are fixed when it is sent, and each
 * reader numbers only what they can read, so nothing tells the others that it exists.
 */
public final class Talk {
    static final int PAGE = 200;

    private static final int MESSAGES_PER_SEAT = 2000;
    private static final String SPECTATOR = "-";
    private static final String NOTES = "notes";
    private static final String BOOKMARK = "bookmark";

    private final RoomState state;
    private final TalkStore store;

    /**
     * One message. Its time is in milliseconds since 1970.
     *
     * @param name the sender's at the time
     * @param to null for the whole table
     */
    public record Message(
            int n,
            long at,
            int from,
            @Nullable String name,
            @Nullable Integer to,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean ally,
            String text) {

        private Message numbered(int number) {
            return new Message(number, at, from, name, to, ally, text);
        }
    }

    /** The revision counts saves, so that one device cannot overwrite another unseen. */
    public record Notes(String text, int revision) {}

    /** How many lines of the chronicle and how many messages a player has seen. */
    public record Bookmark(int lines, int messages) {}

    Talk(RoomState state, Services services) {
        this.state = state;
        store = services.store().talk();
    }

    public List<Message> messages(Caller caller, int since) {
        List<Message> messages = new ArrayList<>();
        for (String json : store.messages(state.id(), reader(caller), since, PAGE))
            messages.add(Json.read(json, Message.class).numbered(since + messages.size()));
        return messages;
    }

    /** What a listener has not had yet, or the latest page of that. */
    List<Message> latest(Caller caller, int had) {
        int readable = store.readable(state.id(), reader(caller));
        return readable == had ? List.of() : messages(caller, Math.max(had, readable - PAGE));
    }

    public Message say(Caller caller, String text, @Nullable Integer to, boolean ally) {
        Charter charter = state.charter();
        int from = charter.requireSeat(caller);
        if (charter.is(Oversight.Hold.CLOSED)) charter.requireOpen();
        Integer recipient = ally ? Integer.valueOf(ally(from, to)) : to;
        Message message = new Message(
                0, System.currentTimeMillis(), from, charter.chair(from).name(), recipient, ally, Words.message(text));
        List<String> readers = recipient == null ? List.of() : List.of(reader(caller), recipient(from, recipient));
        if (store.sentBy(state.id(), from) >= MESSAGES_PER_SEAT)
            throw Problem.overLimit("A seat may send " + MESSAGES_PER_SEAT + " messages in one room.");
        int n = store.readable(state.id(), reader(caller));
        state.converse(row -> store.add(row, from, readers, Json.write(message)));
        return message.numbered(n);
    }

    private String recipient(int from, int to) {
        List<Chair> seats = state.charter().seats();
        if (to < 0 || to >= seats.size() || to == from)
            throw Problem.illegal("\"to\" must be another seat of this room.");
        if (!seats.get(to).held()) throw Problem.illegal("No person holds that seat, and bots do not read.");
        return seats.get(to).reader(to);
    }

    /** A sender who names the ally they mean is refused if the alliance has changed since they looked. */
    private int ally(int from, @Nullable Integer meant) {
        Position now = state.position();
        List<Chair> seats = state.charter().seats();
        Seat own = seats.get(from).seat();
        String ally = now.section(own, "seats")
                .valueStream()
                .filter(seat -> seat.path("faction").asText().equals(own.id()))
                .map(seat -> seat.path("ally").asText())
                .findFirst()
                .orElse("");
        int index = seats.stream().map(Chair::faction).toList().indexOf(ally);
        if (index < 0) throw Problem.conflict("You have no ally.");
        if (meant != null && meant != index) throw Problem.conflict("That seat is not your ally.");
        return index;
    }

    public Notes notes(Caller caller) {
        return store.paper(state.id(), owner(caller), NOTES)
                .map(paper -> new Notes(paper.text(), paper.revision()))
                .orElse(new Notes("", 0));
    }

    public Notes write(Caller caller, Notes notes) {
        String owner = owner(caller);
        TalkStore.Paper next = new TalkStore.Paper(Words.printable("Notes", notes.text()), notes.revision() + 1);
        if (!store.revise(state.id(), owner, NOTES, next))
            throw Problem.conflict("These notes were changed on another device. Read them again.");
        return new Notes(next.text(), next.revision());
    }

    public Bookmark bookmark(Caller caller) {
        return store.paper(state.id(), owner(caller), BOOKMARK)
                .map(paper -> Json.read(paper.text(), Bookmark.class))
                .orElse(new Bookmark(0, 0));
    }

    public Bookmark place(Caller caller, Bookmark bookmark) {
        store.overwrite(state.id(), owner(caller), BOOKMARK, Json.write(bookmark));
        return bookmark;
    }

    private String owner(Caller caller) {
        state.charter().requireSeat(caller);
        return reader(caller);
    }

    private String reader(Caller caller) {
        OptionalInt seat = state.charter().seatOf(caller);
        return seat.isEmpty()
                ? SPECTATOR
                : state.charter().chair(seat.getAsInt()).reader(seat.getAsInt());
    }
}
