package org.sietch.host.rooms;

import com.fasterxml.jackson.annotation.JsonRawValue;
import java.util.Comparator;
import java.util.List;
import org.sietch.host.bundles.Lease;
import org.sietch.host.store.Store;
import org.sietch.kernel.Outcome;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.Pause;

/** A finished game with every secret: the same bundles, setup, key and inputs play it again exactly. */
record Export(
        int format,
        String room,
        List<Source> bundles,
        Setup setup,
        String chanceKey,
        List<Seat> winners,
        @JsonRawValue String inputs,
        @JsonRawValue String chronicle) {
    private static final int FORMAT = 1;

    record Source(String name, String version, String hash) {}

    static Export of(String room, Lease lease, Pause pause, Store store) {
        return new Export(
                FORMAT,
                room,
                lease.bundles().stream()
                        .map(bundle -> new Source(
                                bundle.name(), bundle.version(), bundle.jar().hash()))
                        .sorted(Comparator.comparing(Source::name))
                        .toList(),
                pause.rules().setup(),
                store.chanceKey(room),
                pause.table().outcome().map(Outcome::winners).orElse(List.of()),
                "[" + String.join(",", store.inputs(room)) + "]",
                pause.rules().texts().json(pause.chronicle()));
    }
}
