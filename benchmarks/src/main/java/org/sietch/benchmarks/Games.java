package org.sietch.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.sietch.bots.BotsPlugin;
import org.sietch.choam.ChoamPlugin;
import org.sietch.classic.ClassicPlugin;
import org.sietch.ecaz.EcazPlugin;
import org.sietch.homeworlds.HomeworldsPlugin;
import org.sietch.ixians.IxiansPlugin;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Match;
import org.sietch.kernel.plugin.Bot;
import org.sietch.kernel.plugin.Profile;
import org.sietch.kernel.prompt.Input;
import org.sietch.moritani.MoritaniPlugin;
import org.sietch.nexus.NexusPlugin;
import org.sietch.richese.RichesePlugin;
import org.sietch.tleilaxu.TleilaxuPlugin;
import org.sietch.variants.VariantsPlugin;

/** Seeded six-seat Advanced games of {@code normal} bots. The profile {@code open} has every module. */
final class Games {
    static final int SEATS = 6;

    private Games() {}

    /** The official bundles, from the class path. */
    static Library library() {
        return Library.of(
                new ClassicPlugin(),
                new RichesePlugin(),
                new ChoamPlugin(),
                new NexusPlugin(),
                new HomeworldsPlugin(),
                new IxiansPlugin(),
                new TleilaxuPlugin(),
                new EcazPlugin(),
                new MoritaniPlugin(),
                new VariantsPlugin(),
                new BotsPlugin());
    }

    /** A game as it stood before one answer, its chronicle as the store has it, and that answer. */
    record Moment(Match match, List<String> lines, Input input) {}

    /** Every answer of one turn, from each of the first so many games that reach it. */
    static List<Moment> moments(Library library, String profileId, int turn, int games) {
        List<Moment> moments = new ArrayList<>();
        for (int seed = 1, found = 0; found < games; seed++) {
            List<Moment> more = moments(library, profileId, turn, new SplittableRandom(seed));
            if (!more.isEmpty()) found++;
            moments.addAll(more);
        }
        return moments;
    }

    private static List<Moment> moments(Library library, String profileId, int turn, RandomGenerator random) {
        Profile profile = library.profile(profileId).orElseThrow();
        Setup setup = library.setup(
                profile,
                Setup.Band.ADVANCED,
                Collections.nCopies(SEATS, new Library.Wish(null, false, null)),
                library.modules(profile),
                Setup.Pace.CONFIRM,
                random);
        Checkpoint start = Checkpoint.prepare(library.rules(setup), "benchmark " + random.nextLong());
        Bot bot = Objects.requireNonNull(library.bots().get("normal"));
        List<Input> before = new ArrayList<>();
        List<Input> during = new ArrayList<>();
        start.play(pause -> {
            Input input = bot.decide(pause.seatView(pause.pending().get(0)), random)
                    .orElseThrow()
                    .input();
            if (pause.table().turn() <= turn) (pause.table().turn() < turn ? before : during).add(input);
            return input;
        });
        List<Moment> moments = new ArrayList<>();
        Match match = during.isEmpty() ? Match.start(start) : Match.resume(start, before);
        List<String> lines = new ArrayList<>();
        for (Input input : during) {
            lines.addAll(match.storedLines(lines.size()));
            List<String> soFar = List.copyOf(lines);
            // As a server has it: the lines of earlier phases are in the store, and nothing is kept from the last
            // views.
            Match stored = match.archivedIn(soFar);
            moments.add(new Moment(stored, soFar, input));
            match = match.apply(input);
            stored.pause().forget();
        }
        return moments;
    }
}
