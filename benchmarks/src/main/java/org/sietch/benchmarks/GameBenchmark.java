package org.sietch.benchmarks;

import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.Library;
import org.sietch.testkit.sim.Plan;
import org.sietch.testkit.sim.Report;
import org.sietch.testkit.sim.Simulation;

/** Whole games a second, as {@code sietch simulate} plays them. No seed is played twice. */
@State(Scope.Benchmark)
@Fork(
        value = 1,
        jvmArgsAppend = {"-XX:+UseParallelGC", "-XX:FreqInlineSize=120", "-XX:InlineSmallCode=1000"})
@Warmup(iterations = 6, time = 10)
@Measurement(iterations = 4, time = 5)
public class GameBenchmark {
    private static final int BATCH = 100;

    private final Library library = Games.library();
    private long seed = 1;

    @Param({"classic", "open"})
    public String profile = "";

    @Param({"1", "2"})
    public int threads;

    @Benchmark
    @OperationsPerInvocation(BATCH)
    public Report play() {
        Report report = Simulation.run(
                library,
                Plan.of(profile)
                        .rules(Setup.Band.ADVANCED)
                        .seats(Games.SEATS)
                        .modules(profile.equals("open") ? List.of("all") : List.of())
                        .bots(List.of("normal"))
                        .games(BATCH)
                        .seed(seed)
                        .threads(threads)
                        .build());
        if (report.finished() < BATCH) throw new IllegalStateException("Games failed: " + report.failures());
        seed += BATCH;
        return report;
    }
}
