package org.sietch.host.rooms;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sietch.host.store.RoomStore;
import org.sietch.host.util.Tokens;

/** Finds rooms without bringing their games into memory. */
public final class Directory {
    /** A finer time of the last change would show who has passed a window. */
    private static final long MINUTE = 60_000;

    private static final int MOST_LISTED = 50;

    private final Services services;

    /**
     * One room, with the times of its making and its last change in milliseconds since 1970.
     *
     * @param summary null if the room's own record is damaged
     */
    public record Entry(
            String room,
            long created,
            long changed,
            @Nullable Summary summary) {}

    /** A room that a browser holds a token for. */
    public record Key(String room, Caller caller) {}

    /** Either the room, or why the key does not open it. */
    public record Known(
            String room,
            @Nullable Summary summary,
            @Nullable Integer status,
            @Nullable String detail) {}

    public Directory(Services services) {
        this.services = services;
    }

    public List<Entry> search(RoomStore.Search search) {
        return services.store().rooms().search(search).stream()
                .map(found -> new Entry(
                        found.row().id(),
                        found.created(),
                        found.changed() - found.changed() % MINUTE,
                        summary(found.row(), new Caller(null, true))))
                .toList();
    }

    /** The newest rooms that their hosts have listed, and that have an open seat. */
    public List<Summary> listed() {
        return services.store().rooms().listed(MOST_LISTED).stream()
                .map(row -> summary(row, new Caller(null, false)))
                .filter(Objects::nonNull)
                .toList();
    }

    public List<Known> known(List<Key> keys) {
        return keys.stream().map(this::known).toList();
    }

    private Known known(Key key) {
        try {
            RoomStore.Row row = Optional.of(key.room())
                    .filter(Tokens::isRoomId)
                    .flatMap(services.store().rooms()::find)
                    .orElseThrow(Rooms::noSuchRoom);
            return new Known(key.room(), read(row, key.caller()), null, null);
        } catch (Problem refused) {
            return new Known(key.room(), null, refused.status(), refused.detail());
        }
    }

    private @Nullable Summary summary(RoomStore.Row row, Caller caller) {
        try {
            return read(row, caller);
        } catch (Problem damaged) {
            return null;
        }
    }

    private Summary read(RoomStore.Row row, Caller caller) {
        Charter charter = Charter.read(row);
        return Summary.of(row.id(), charter, new Lobby(services).preview(charter), caller);
    }
}
