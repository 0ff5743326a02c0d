package org.sietch.host.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.random.RandomGenerator;
import org.sietch.host.store.Store;
import org.sietch.host.util.Json;
import org.sietch.kernel.prompt.Input;

/** Kills a server at random moments while games are played, and compares what it stored with what it acknowledged. */
public final class Crash {
    static final List<String> QUICK_START = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    private static final int GAMES = 2;
    private static final int TABLES = 8;
    private static final int LONGEST_LIFE_MILLIS = 600;

    /**
     * What a run found.
     *
     * @param unanswered actions that a kill cut off, each of which was sent again under its key
     * @param storedUnanswered those of them that had been stored
     */
    public record Result(int kills, int acknowledged, int unanswered, int storedUnanswered, List<String> faults) {}

    /** One room, played as fast as the server answers. */
    private static final class Seated {
        final Script script;
        final String room;
        int acknowledged;
        boolean cutOff;

        Seated(Script script, Store store) {
            this.script = script;
            room = script.plant(store, script.after(0));
        }

        boolean over() {
            return acknowledged == script.inputs().size();
        }
    }

    private final List<Seated> tables = new ArrayList<>();
    private final List<String> faults = Collections.synchronizedList(new ArrayList<>());
    private final AtomicInteger acknowledged = new AtomicInteger();
    private int unanswered;
    private int storedUnanswered;

    private Crash() {}

    public static Result run(Lab lab, int kills, long seed) throws IOException, InterruptedException {
        return new Crash().play(lab, kills, new SplittableRandom(seed));
    }

    private Result play(Lab lab, int kills, RandomGenerator random) throws IOException, InterruptedException {
        List<Script> scripts = Script.record(lab, GAMES);
        int done = 0;
        for (; faults.isEmpty(); done++) {
            // The store is opened only after the server, which must recover the file by itself.
            try (Child server = new Child(lab, QUICK_START)) {
                try (Store store = lab.store()) {
                    tables.forEach(table -> compare(table, store));
                    tables.removeIf(Seated::over);
                    while (tables.size() < TABLES) tables.add(new Seated(scripts.get(random.nextInt(GAMES)), store));
                }
                if (done == kills) break;
                playUntilKilled(server, random.nextInt(LONGEST_LIFE_MILLIS));
            }
        }
        return new Result(done, acknowledged.get(), unanswered, storedUnanswered, faults);
    }

    private void compare(Seated table, Store store) {
        List<String> stored = store.games().inputs(table.room);
        int extra = stored.size() - table.acknowledged;
        if (extra < 0) faults.add(table.room + " lost " + -extra + " acknowledged actions");
        else if (extra > (table.cutOff ? 1 : 0) || !sameAsScript(stored, table.script))
            faults.add(table.room + " holds an action twice, or one that was never sent");
        if (table.cutOff) unanswered++;
        storedUnanswered += Math.max(0, extra);
    }

    private static boolean sameAsScript(List<String> stored, Script script) {
        return stored.stream()
                .map(json -> Json.read(json, Input.class))
                .toList()
                .equals(script.inputs().subList(0, stored.size()));
    }

    private void playUntilKilled(Child server, int millis) throws InterruptedException {
        CountDownLatch playing = new CountDownLatch(tables.size());
        List<Thread> players = tables.stream()
                .map(table -> new Thread(() -> send(table, server, playing)))
                .toList();
        players.forEach(Thread::start);
        playing.await();
        Thread.sleep(millis);
        server.kill();
        for (Thread player : players) player.join();
    }

    private void send(Seated table, Child server, CountDownLatch playing) {
        int first = table.acknowledged;
        try {
            while (!table.over()) {
                int next = table.acknowledged;
                table.cutOff = true;
                server.send(
                        "POST",
                        "/api/rooms/" + table.room + "/actions",
                        table.script.tokens().get(table.script.seat(next)),
                        table.script.body(next),
                        "action-" + next);
                table.cutOff = false;
                table.acknowledged++;
                acknowledged.incrementAndGet();
                if (next == first) playing.countDown();
            }
        } catch (IOException killed) {
            if (table.acknowledged == first) faults.add(table.room + " got no reply from a running server: " + killed);
        } catch (IllegalStateException | InterruptedException refused) {
            faults.add(refused.toString());
        } finally {
            if (table.acknowledged == first) playing.countDown();
        }
    }
}
