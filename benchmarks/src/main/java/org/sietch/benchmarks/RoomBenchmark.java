package org.sietch.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;
import org.sietch.kernel.Seat;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Match;

/** What the engine does for a live room, at every pause of one turn in several games, in a mixed order. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseSerialGC")
@Warmup(iterations = 3, time = 5)
@Measurement(iterations = 2, time = 3)
public class RoomBenchmark {
    private static final int GAMES = 10;

    private final Library library = Games.library();
    private final List<Room> rooms = new ArrayList<>();
    private int next;

    @Param({"classic", "open"})
    public String profile = "";

    @Param({"1", "10"})
    public int turn;

    private record Room(Games.Moment moment, String save, List<String> lines) {}

    @Setup
    public void playGames() {
        for (Games.Moment moment : Games.moments(library, profile, turn, GAMES))
            rooms.add(new Room(moment, moment.match().save(), moment.lines()));
        Collections.shuffle(rooms, new Random(1));
    }

    /** From the stored text to a game that can take an answer, with every digest of its phase checked. */
    @Benchmark
    public Match load() {
        Room room = nextRoom();
        return Match.load(library, room.save(), room.lines());
    }

    @Benchmark
    public void answerAndSixViews(Blackhole sink) {
        Games.Moment moment = nextRoom().moment();
        Match after = moment.match().apply(moment.input());
        for (Seat seat : after.pause().table().seats()) sink.consume(after.sections(seat));
        moment.match().pause().forget();
    }

    private Room nextRoom() {
        next = (next + 1) % rooms.size();
        return rooms.get(next);
    }
}
