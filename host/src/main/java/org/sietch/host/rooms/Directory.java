package org.sietch.host.rooms;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sietch.host.store.RoomStore;

/** Finds rooms for an admin, without bringing their games into memory. */
public final class Directory {
    /** A finer time of the last change would show who has passed a window. */
    private static final long MINUTE = 60_000;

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

    public Directory(Services services) {
        this.services = services;
    }

    public List<Entry> search(RoomStore.Search search) {
        return services.store().rooms().search(search).stream()
                .map(found -> new Entry(
                        found.row().id(),
                        found.created(),
                        found.changed() - found.changed() % MINUTE,
                        summary(found.row())))
                .toList();
    }

    private @Nullable Summary summary(RoomStore.Row row) {
        try {
            Charter charter = Charter.read(row);
            return Summary.of(row.id(), charter, new Lobby(services).preview(charter), new Caller(null, true));
        } catch (Problem damaged) {
            return null;
        }
    }
}
