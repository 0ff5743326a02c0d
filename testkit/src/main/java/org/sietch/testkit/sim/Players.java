package org.sietch.testkit.sim;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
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

    private final Map<Seat, String> levels;
    private final Map<String, Bot> bots;
    private final RandomGenerator random;
    private final Runnable progress;
    private final Set<Seat> told = new LinkedHashSet<>();
    private int linesRead;

    Players(Map<Seat, String> levels, Map<String, Bot> bots, RandomGenerator random, Runnable progress) {
        this.progress = progress;
        this.levels = levels;
        this.bots = bots;
        this.random = random;
    }

    @Override
    public Input next(Pause pause) {
        progress.run();
        List<Seat> pending = pause.pending();
        List<Line> lines = pause.chronicle();
        for (; linesRead < lines.size(); linesRead++)
            told.addAll(lines.get(linesRead).audience().seats());
        if (random.nextInt(WHIM) == 0) {
            Seat seat = pause.table().seats().get(random.nextInt(levels.size()));
            if (RandomBot.LEVEL.equals(levels.get(seat))) told.add(seat);
        }
        while (!told.isEmpty()) {
            Seat seat = told.iterator().next();
            told.remove(seat);
            Optional<Input> input = consult(pause, seat);
            if (input.isPresent()) return input.get();
        }
        Seat seat = pending.get(random.nextInt(pending.size()));
        return consult(pause, seat).orElseThrow(() -> fault(seat, "gave no answer"));
    }

    private Optional<Input> consult(Pause pause, Seat seat) {
        Bot bot = bots.get(levels.get(seat));
        if (bot == null) bot = new RandomBot(pause.powersUsed()::containsKey);
        try {
            // A draft holds only values that its form took, and the game checks the input once more.
            Optional<Draft> draft = bot.decide(pause.seatView(seat), random);
            if (draft.isPresent() && !draft.get().complete())
                throw fault(seat, "left " + draft.get().type() + " unfinished");
            Optional<Input> input = draft.map(Draft::input);
            if (input.isPresent() && !seat.equals(input.get().seat())) throw fault(seat, "answered for another seat");
            return input;
        } catch (Refusal refusal) {
            throw fault(seat, "gave an illegal answer: " + pause.rules().texts().plain(refusal.reason()));
        }
    }

    private GameFailure fault(Seat seat, String what) {
        return new GameFailure("The " + levels.get(seat) + " bot of " + seat.id() + " " + what);
    }
}
