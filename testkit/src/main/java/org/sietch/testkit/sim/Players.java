package org.sietch.testkit.sim;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Few;
import org.sietch.kernel.Index;
import org.sietch.kernel.Line;
import org.sietch.kernel.Seat;
import org.sietch.kernel.engine.Driver;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.plugin.Bot;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Refusal;

/** Decides which bot speaks next in one game, and holds it to a legal answer. */
final class Players implements Driver {
    /** At one pause in this many, a random bot is consulted though nothing has happened to it. */
    private static final int WHIM = 12;

    private final Index<Player> players = new Index<>(16);
    private final Map<String, Stopwatch> times = new TreeMap<>();
    private final List<String> lapses = new ArrayList<>();
    private final boolean forgiving;
    private final RandomGenerator random;
    private final Runnable progress;
    private Few<Seat> told = Few.of();
    private int linesRead;

    /** The random level has no bot of its own, since it is told which powers its game has seen. */
    private record Player(String level, @Nullable Bot bot, Stopwatch time) {}

    /** @param forgiving whether a bot that fails is given a random answer. If not, its game fails. */
    Players(
            Map<Seat, String> levels,
            Map<Seat, Bot> bots,
            boolean forgiving,
            RandomGenerator random,
            Runnable progress) {
        this.progress = progress;
        this.forgiving = forgiving;
        this.random = random;
        levels.forEach((seat, level) -> players.put(
                seat.id(), new Player(level, bots.get(seat), times.computeIfAbsent(level, key -> new Stopwatch()))));
    }

    /** By level, for the answers to everything but windows. */
    Map<String, Stopwatch> times() {
        return times;
    }

    /** What went wrong each time that a random answer stood in for a bot's. */
    List<String> lapses() {
        return lapses;
    }

    @Override
    public Input next(Pause pause) {
        progress.run();
        List<Seat> pending = pause.pending();
        List<Line> lines = pause.chronicle();
        for (; linesRead < lines.size(); linesRead++) {
            Audience audience = lines.get(linesRead).audience();
            if (!audience.everyone()) told = told.concat(audience.seats()).distinct();
        }
        if (random.nextInt(WHIM) == 0) {
            Seat seat =
                    pause.table().seats().get(random.nextInt(players.values().size()));
            if (player(seat).bot == null) told = told.with(seat).distinct();
        }
        while (!told.isEmpty()) {
            Seat seat = told.get(0);
            told = told.withoutIndex(0);
            Optional<Input> input = consult(pause, seat);
            if (input.isPresent()) return input.get();
        }
        return consult(pause, pending.get(random.nextInt(pending.size()))).orElseThrow();
    }

    private Optional<Input> consult(Pause pause, Seat seat) {
        Player player = player(seat);
        if (player.bot == null) return checked(unplanned(pause), pause, seat);
        boolean timed = pause.window().isEmpty();
        long started = timed ? System.nanoTime() : 0;
        try {
            Optional<Input> input = checked(player.bot, pause, seat);
            if (timed && input.isPresent()) player.time.add(System.nanoTime() - started);
            return input;
        } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
            if (!forgiving) throw e;
            String cause = e instanceof GameFailure
                    ? String.valueOf(e.getMessage())
                    : blame(
                            seat,
                            "threw " + e
                                    + Arrays.stream(e.getStackTrace())
                                            .limit(1)
                                            .map(at -> " at " + at)
                                            .collect(Collectors.joining()));
            lapses.add(cause + ", in turn " + pause.table().turn() + ", phase "
                    + pause.table().phase());
            return checked(unplanned(pause), pause, seat);
        }
    }

    private Optional<Input> checked(Bot bot, Pause pause, Seat seat) {
        try {
            Draft draft = bot.decide(pause.seatView(seat), random).orElse(null);
            if (draft == null) {
                if (pause.pending().contains(seat)) throw fault(seat, "gave no answer");
                return Optional.empty();
            }
            if (!draft.complete()) throw fault(seat, "left " + draft.type() + " unfinished");
            Input input = draft.input();
            if (!seat.equals(input.seat())) throw fault(seat, "answered for another seat");
            // A draft of the open prompt holds only values that its form took, and the game checks it once more.
            if (!input.event().startsWith(pause.event().orElseThrow())) pause.check(input);
            return Optional.of(input);
        } catch (Refusal refusal) {
            throw fault(seat, "gave an illegal answer: " + pause.rules().texts().plain(refusal.reason()));
        }
    }

    private static Bot unplanned(Pause pause) {
        return new RandomBot(pause.powersUsed()::containsKey);
    }

    private Player player(Seat seat) {
        return Objects.requireNonNull(players.get(seat.id()));
    }

    private GameFailure fault(Seat seat, String what) {
        return new GameFailure(blame(seat, what));
    }

    private String blame(Seat seat, String what) {
        return "The " + player(seat).level + " bot of " + seat.id() + " " + what;
    }
}
