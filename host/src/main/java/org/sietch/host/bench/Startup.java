package org.sietch.host.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.sietch.host.store.DataFolder;
import org.sietch.host.store.GameStore;
import org.sietch.host.store.Store;

/** How start-up and memory depend on the number of stored rooms. */
public final class Startup {
    private static final int FEW = 100;
    private static final int STARTS = 3;

    /** Several writers share each commit. */
    private static final int WRITERS = 16;

    /** The median of a few starts, until the server listens, and the heap in use after a full collection. */
    public record Result(int storedRooms, long databaseMiB, long startMillis, long heapMiB) {}

    private Startup() {}

    public static List<Result> run(Lab lab, int rooms) throws IOException, InterruptedException {
        Script script = Script.record(lab, 1).get(0);
        List<Result> results = new ArrayList<>();
        int stored = 1;
        for (int wanted : List.of(Math.min(FEW, rooms), rooms)) {
            plant(lab, script, wanted - stored);
            stored = wanted;
            results.add(measure(lab, stored));
        }
        return results;
    }

    private static void plant(Lab lab, Script script, int count) {
        GameStore.Progress opening = script.after(0);
        AtomicInteger left = new AtomicInteger(count);
        try (Store store = lab.store()) {
            Runnable writer = () -> {
                while (left.getAndDecrement() > 0) script.plant(store, opening);
            };
            CompletableFuture.allOf(Stream.generate(
                                    () -> CompletableFuture.runAsync(writer, task -> new Thread(task).start()))
                            .limit(WRITERS)
                            .toArray(CompletableFuture<?>[]::new))
                    .join();
        }
    }

    private static Result measure(Lab lab, int stored) throws IOException, InterruptedException {
        long[] millis = new long[STARTS];
        long heap = 0;
        for (int start = 0; start < STARTS; start++) {
            long began = System.nanoTime();
            try (Child server = new Child(lab, List.of())) {
                millis[start] = Duration.ofNanos(System.nanoTime() - began).toMillis();
                if (start == 0) heap = server.liveHeap();
            }
        }
        Arrays.sort(millis);
        return new Result(stored, Files.size(DataFolder.database(lab.data())) >> 20, millis[STARTS / 2], heap);
    }
}
