package org.sietch.kernel.engine;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonRawValue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Line;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Refusal;

/**
 * A saved game: a checkpoint and the answers given since. Applying an input plays the phase again on a copy and gives
 * a new match, so a refusal or a failure changes nothing. One match is not safe for several threads at once.
 */
public final class Match {
    /** The version of the saved format. */
    public static final int FORMAT = 1;

    private final Checkpoint checkpoint;
    private final List<Input> inputs;
    private final List<String> digests;
    private final Orders orders;
    private final Pause pause;
    private final List<Input> accepted;

    /** There is one digest for each pause of the phase: the first, and one after each input. */
    private record Save(
            int format, Setup setup, Snapshot checkpoint, List<Input> inputs, List<String> digests, Orders orders) {}

    /** The same for writing, with a checkpoint that is written once for its whole phase. */
    private record Saving(
            int format,
            Setup setup,
            @JsonRawValue String checkpoint,
            List<Input> inputs,
            List<String> digests,
            Orders orders) {}

    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Header(int format) {}

    private Match(Replay replay) {
        checkpoint = replay.checkpoint;
        inputs = List.copyOf(replay.inputs);
        digests = List.copyOf(replay.digests);
        orders = replay.orders;
        pause = Objects.requireNonNull(replay.pause);
        accepted = List.copyOf(replay.accepted);
    }

    private Match(Match before, Input pass, Pause after) {
        checkpoint = before.checkpoint;
        inputs = Stream.concat(before.inputs.stream(), Stream.of(pass)).toList();
        digests = Stream.concat(before.digests.stream(), Stream.of(reading(after::digest)))
                .toList();
        orders = before.orders;
        pause = after;
        accepted = List.of(pass);
    }

    /** Plays from a checkpoint to its first pause. */
    public static Match start(Checkpoint checkpoint) {
        return resume(checkpoint, List.of());
    }

    /** Plays from a checkpoint through some inputs. */
    public static Match resume(Checkpoint checkpoint, List<Input> inputs) {
        return new Replay(checkpoint, Orders.NONE, List.of(), List.of(), inputs, false).play();
    }

    /**
     * Opens a save and checks every digest in it. Throws {@link GameFailure} if it is damaged or replays differently.
     *
     * @param chronicle the lines from {@link #storedLines}, in order
     */
    public static Match load(Library library, String json, List<String> chronicle) {
        return open(library, json, chronicle, (save, checkpoint) -> {
            if (save.digests().size() != save.inputs().size() + 1) throw incomplete();
            return new Replay(checkpoint, save.orders(), save.inputs(), save.digests(), List.of(), true).play();
        });
    }

    /** A game played from the start of this phase to its first pause, and how many answers it had been given since. */
    public record Rewound(Match match, int dropped, int turn, String phase) {}

    /** Opens a save without the answers of its phase. Standing orders stay, and may pass at once. */
    public static Rewound rewind(Library library, String json, List<String> chronicle) {
        return open(
                library,
                json,
                chronicle,
                (save, checkpoint) -> new Rewound(
                        new Replay(checkpoint, save.orders(), List.of(), List.of(), List.of(), false).play(),
                        save.inputs().size(),
                        checkpoint.turn(),
                        checkpoint.phase()));
    }

    private static <T> T open(
            Library library, String json, List<String> chronicle, BiFunction<Save, Checkpoint, T> play) {
        int format = library.json.read(json, Header.class).format();
        if (format != FORMAT)
            throw new GameFailure("The saved game has format " + format + ", and this version reads format " + FORMAT);
        try {
            Save save = library.json.read(json, Save.class);
            if (chronicle.size() < save.checkpoint().lines()) throw incomplete();
            List<Line> lines = chronicle.subList(0, save.checkpoint().lines()).stream()
                    .map(line -> library.json.read(line, Line.class))
                    .toList();
            return play.apply(save, new Checkpoint(library.rules(save.setup()), save.checkpoint(), lines));
        } catch (GameFailure failure) {
            throw failure;
        } catch (RuntimeException e) {
            throw GameFailure.of("The saved game is damaged", e);
        }
    }

    private static GameFailure incomplete() {
        return new GameFailure("The saved game is damaged: part of it is missing");
    }

    public boolean sharesPhaseWith(Match other) {
        return checkpoint.snapshot.serial() == other.checkpoint.snapshot.serial();
    }

    /** Everything but the chronicle. It holds every secret. */
    public String save() {
        return checkpoint.rules.json.write(
                new Saving(FORMAT, checkpoint.rules.setup(), checkpoint.stored(), inputs, digests, orders));
    }

    /** The chronicle in its stored form, from one line on. Lines are only ever added. */
    public List<String> storedLines(int from) {
        List<Line> lines = pause.chronicle();
        return lines.subList(from, lines.size()).stream()
                .map(checkpoint.rules.json::write)
                .toList();
    }

    /** The match after an input and the standing orders it wakes. Throws {@link Refusal} or {@link GameFailure}. */
    public Match apply(Input input) {
        if (input.seat() != null && input.type().equals(Orders.TYPE)) {
            Orders next = orders.with(form(input).withExactly(input.fields()).answer(), pause.table());
            return new Replay(checkpoint, next, inputs, digests, List.of(), false).play();
        }
        reading(() -> pause.accept(input));
        Optional<Pause> stillOpen = pause.afterPass(input);
        if (stillOpen.isPresent()) return new Match(this, input, stillOpen.get());
        return new Replay(checkpoint, orders, inputs, digests, List.of(input), false).play();
    }

    public Pause pause() {
        return pause;
    }

    /** The inputs that the last step added to the game, passes by standing order included. */
    public List<Input> accepted() {
        return accepted;
    }

    /** A viewer's view as JSON, without revision and chronicle. A null viewer is a spectator. */
    public String view(@Nullable Seat viewer) {
        return reading(() -> Views.view(pause, orders, viewer));
    }

    /** The same view as the JSON of each of its fields. */
    public Map<String, String> sections(@Nullable Seat viewer) {
        return reading(() -> Views.sections(pause, orders, viewer));
    }

    /** The form for a partly filled action, as JSON. Throws {@link Refusal} if no such action is open. */
    public String draft(Input partial) {
        return reading(() -> pause.rules().texts().json(form(partial).describe(partial.fields())));
    }

    private Draft form(Input input) {
        Seat seat = input.seat();
        if (seat == null || !input.type().equals(Orders.TYPE)) return pause.form(input);
        return orders.form(pause, seat)
                .filter(form -> form.event().equals(input.event()))
                .orElseThrow(Pause::stale);
    }

    /** Prompts and views are built by rules' code too, and that may throw. */
    private static <T> T reading(Supplier<T> read) {
        try {
            return read.get();
        } catch (Refusal | GameFailure e) {
            throw e;
        } catch (RuntimeException | StackOverflowError | LinkageError | Run.Suspension e) {
            throw GameFailure.of("A rule failed while building a prompt or a view", e);
        }
    }

    /** Feeds a run its known inputs, then the new ones, then standing orders, and stops it when none is left. */
    private static final class Replay implements Driver {
        private final Orders orders;
        private final List<Input> inputs;
        private final List<String> digests;
        private final Deque<Input> fresh;
        private final boolean checkAll;
        private final List<Input> accepted = new ArrayList<>();
        private Checkpoint checkpoint;
        private @Nullable Pause pause;
        private boolean started;
        private int position;

        Replay(
                Checkpoint checkpoint,
                Orders orders,
                List<Input> inputs,
                List<String> digests,
                List<Input> fresh,
                boolean checkAll) {
            this.checkpoint = checkpoint;
            this.orders = orders;
            this.inputs = new ArrayList<>(inputs);
            this.digests = new ArrayList<>(digests);
            this.fresh = new ArrayDeque<>(fresh);
            this.checkAll = checkAll;
        }

        Match play() {
            try {
                arrive(checkpoint.play(this));
                if (position < inputs.size()) throw disagreement();
                if (!fresh.isEmpty()) throw Pause.stale();
            } catch (Run.Suspension waiting) {
                // The frozen pause is the result.
            } catch (Refusal refusal) {
                // Until a new input is taken, only a stored one can have been refused, and no sender is at fault.
                throw accepted.isEmpty() && position > 0 ? disagreement() : refusal;
            }
            return new Match(this);
        }

        @Override
        public void beforePhase(Supplier<Checkpoint> next) {
            if (started) {
                if (position < digests.size()) throw disagreement();
                checkpoint = next.get();
                inputs.clear();
                digests.clear();
                position = 0;
            }
            started = true;
        }

        @Override
        public Input next(Pause reached) {
            arrive(reached);
            if (position == inputs.size()) {
                Input input = fresh.isEmpty() ? orders.pass(reached).orElseThrow(Run.Suspension::new) : fresh.remove();
                inputs.add(input);
                accepted.add(input);
            }
            return inputs.get(position++);
        }

        private void arrive(Pause reached) {
            pause = reached;
            if (position == digests.size()) {
                digests.add(reading(reached::digest));
            } else if ((checkAll || position == digests.size() - 1)
                    && !reading(reached::digest).equals(digests.get(position))) {
                throw disagreement();
            }
        }

        private GameFailure disagreement() {
            return new GameFailure("Replaying turn " + checkpoint.turn() + ", phase " + checkpoint.phase()
                    + " disagrees with the saved game after " + position + " answers");
        }
    }
}
