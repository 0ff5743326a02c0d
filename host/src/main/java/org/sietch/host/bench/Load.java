package org.sietch.host.bench;

import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.WebSocketClient;
import io.vertx.core.http.WebSocketClientOptions;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.sietch.host.store.GameStore;
import org.sietch.host.store.Store;

/** Plays many rooms at a fixed rate, each at another point of its game, with a socket open for every seat. */
public final class Load {
    private static final int GAMES = 10;
    private static final int STAGES = 5;
    private static final int CONNECTIONS = 64;
    private static final int LARGEST_PUSH = 1 << 24;

    /** What to play. The warm-up is played alike and not counted. */
    public record Plan(int rooms, int rate, int warmUpSeconds, int seconds) {}

    /**
     * What a run measured. A delay runs from sending an action until its own seat's socket has the result.
     *
     * @param skipped actions that fell due while the room's last one was still unanswered
     */
    public record Result(
            int rooms,
            int sockets,
            int offeredPerSecond,
            long storedPerSecond,
            long skipped,
            long failed,
            double p50Millis,
            double p99Millis,
            double maxMillis,
            double serverCpuMillisPerAction,
            long heapMiB) {}

    private final List<LoadedRoom> rooms = new ArrayList<>();
    private LongStream.Builder delays = LongStream.builder();
    private long ticks;
    private long skipped;
    private long failed;

    private Load() {}

    public static Result run(Lab lab, Plan plan) throws IOException, InterruptedException {
        Load load = new Load();
        load.plant(lab, plan.rooms());
        try (Child server = new Child(lab, List.of())) {
            Vertx vertx = Vertx.vertx();
            try {
                return load.measure(vertx, server, plan);
            } finally {
                vertx.close().await();
            }
        }
    }

    private void plant(Lab lab, int count) throws IOException, InterruptedException {
        List<Script> scripts = Script.record(lab, Math.min(GAMES, count));
        int kinds = Math.min(count, GAMES * STAGES);
        try (Store store = lab.store()) {
            for (int kind = 0; kind < kinds; kind++) {
                Script script = scripts.get(kind % GAMES);
                int played = script.inputs().size() * kind / kinds * 3 / 4;
                GameStore.Progress progress = script.after(played);
                for (int copy = kind; copy < count; copy += kinds)
                    rooms.add(new LoadedRoom(script, script.plant(store, progress), played));
            }
        }
        Collections.shuffle(rooms, new Random(1));
    }

    private Result measure(Vertx vertx, Child server, Plan plan) throws IOException, InterruptedException {
        String host = server.address().getHost();
        int port = server.address().getPort();
        WebSocketClient sockets = vertx.createWebSocketClient(new WebSocketClientOptions()
                .setDefaultHost(host)
                .setDefaultPort(port)
                .setMaxConnections(Integer.MAX_VALUE)
                .setMaxMessageSize(LARGEST_PUSH));
        HttpClient http = vertx.createHttpClient(
                new HttpClientOptions().setDefaultHost(host).setDefaultPort(port),
                new PoolOptions().setHttp1MaxSize(CONNECTIONS));
        // Everything below runs on this one event loop.
        Context loop = vertx.getOrCreateContext();
        for (LoadedRoom room : rooms) on(loop, () -> room.connect(sockets));

        long began = System.nanoTime();
        long timer = on(
                loop,
                () -> Future.succeededFuture(vertx.setPeriodic(1, id -> sendWhatIsDue(http, plan.rate(), began))));
        Thread.sleep(plan.warmUpSeconds() * 1000L);
        Duration cpuBefore = server.processorTime();
        on(loop, () -> {
            delays = LongStream.builder();
            skipped = 0;
            return Future.succeededFuture(true);
        });
        Thread.sleep(plan.seconds() * 1000L);
        long[] sorted = on(loop, () -> {
            vertx.cancelTimer(timer);
            long[] all = delays.build().sorted().toArray();
            delays = LongStream.builder();
            return Future.succeededFuture(all);
        });
        double cpu = server.processorTime().minus(cpuBefore).toNanos() / 1e6;
        int open = on(
                loop,
                () -> Future.succeededFuture(
                        rooms.stream().mapToInt(LoadedRoom::openSockets).sum()));
        return new Result(
                rooms.size(),
                open,
                plan.rate(),
                sorted.length / plan.seconds(),
                skipped,
                failed,
                millis(sorted, 0.5),
                millis(sorted, 0.99),
                millis(sorted, 1),
                round(cpu / Math.max(1, sorted.length)),
                server.liveHeap());
    }

    private void sendWhatIsDue(HttpClient http, int rate, long began) {
        for (long due = (System.nanoTime() - began) * rate / 1_000_000_000L; ticks < due; ticks++) {
            LoadedRoom room = rooms.get((int) (ticks % rooms.size()));
            if (!room.isReady()) skipped++;
            else room.act(http).onSuccess(delay -> delays.add(delay)).onFailure(refused -> failed++);
        }
    }

    private static <T> T on(Context loop, Supplier<Future<T>> task) {
        return Future.<T>future(
                        promise -> loop.runOnContext(started -> task.get().onComplete(promise)))
                .await();
    }

    private static double millis(long[] sorted, double share) {
        return sorted.length == 0 ? 0 : round(sorted[(int) Math.ceil(share * sorted.length) - 1] / 1e6);
    }

    private static double round(double value) {
        return Math.round(value * 10) / 10.0;
    }
}
