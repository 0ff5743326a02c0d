package org.sietch.benchmarks;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Match;
import org.sietch.kernel.engine.ViewJson;

/** The heap that loaded games keep alive. The counters are the result, and the time means nothing. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseSerialGC")
@Warmup(iterations = 1)
@Measurement(iterations = 1)
public class HeapBenchmark {
    private static final int GAMES = 3;

    private final Library library = Games.library();
    private List<Games.Moment> moments = List.of();

    /** Keeps what is measured from being collected. */
    public List<Object> held = List.of();

    @Param({"classic", "open"})
    public String profile = "";

    @Param({"1", "10"})
    public int turn;

    /** Means for one room, in units of 1,000 bytes. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Kilobytes {
        public double game;
        public double gameAndSevenViews;
    }

    @Setup
    public void playGames() {
        moments = Games.moments(library, profile, turn, GAMES);
    }

    @Benchmark
    public void rooms(Kilobytes each) {
        List<String> saves =
                moments.stream().map(moment -> moment.match().save()).toList();
        long empty = liveBytes();
        List<Match> games = new ArrayList<>();
        for (int i = 0; i < saves.size(); i++)
            games.add(Match.load(library, saves.get(i), moments.get(i).lines()));
        games.forEach(game -> game.pause().forget());
        each.game = (liveBytes() - empty) / 1000.0 / games.size();

        List<ViewJson> views = new ArrayList<>();
        for (Match game : games) {
            views.add(game.sections(null));
            game.pause().table().seats().forEach(seat -> views.add(game.sections(seat)));
            game.pause().forget();
        }
        held = List.of(saves, games, views);
        each.gameAndSevenViews = (liveBytes() - empty) / 1000.0 / games.size();
        held = List.of();
    }

    private static long liveBytes() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
