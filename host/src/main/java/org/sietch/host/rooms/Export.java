package org.sietch.host.rooms;

import com.fasterxml.jackson.annotation.JsonRawValue;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sietch.host.bundles.Source;
import org.sietch.host.store.GameStore;
import org.sietch.kernel.Outcome;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.Pause;

/**
 * A finished game with every secret: the same bundles, setup, key and inputs play it again exactly.
 *
 * @param bundles those that it ended with
 */
record Export(
        int format,
        String room,
        List<Source> bundles,
        List<Upgrade> upgrades,
        Setup setup,
        String chanceKey,
        @Nullable String keyHash,
        List<Seat> winners,
        @JsonRawValue String inputs,
        @JsonRawValue String chronicle) {
    private static final int FORMAT = 1;

    /** The bundles that played every phase before this one, back to the upgrade before. */
    record Upgrade(int turn, String phase, List<Source> before) {}

    static Export of(RoomState room, Pause pause, GameStore games) {
        return new Export(
                FORMAT,
                room.id(),
                room.lease().sources(),
                room.charter().oversight().upgrades(),
                pause.rules().setup(),
                games.chanceKey(room.id()),
                room.charter().keyHash(),
                pause.table().outcome().map(Outcome::winners).orElse(List.of()),
                "[" + String.join(",", games.inputs(room.id())) + "]",
                pause.rules().texts().json(pause.chronicle()));
    }
}
