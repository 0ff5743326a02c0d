package org.sietch.kernel.engine;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonRawValue;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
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

    private static final String OPENING = "{\"format\":" + FORMAT + ",";

    private final Progress progress;
    private final Pause pause;
    private final List<Input> accepted;
    private final boolean revealed;

    /** There is one digest for each pause of the phase: the first, and one after each input. */
    record Progress(Checkpoint checkpoint, List<Input> inputs, List<String> digests, Orders orders, Take take) {
        static Progress at(Checkpoint checkpoint, Orders orders, Take take) {
            return new Progress(checkpoint, List.of(), List.of(), orders, take);
        }
    }

    private record Save(
            int format,
            Setup setup,
            Snapshot checkpoint,
            Chronicle.Extent chronicle,
            List<Input> inputs,
            List<String> digests,
            Orders orders,
            @Nullable Take take) {}

    /** The same for writing, with a checkpoint that is written once for its whole phase. */
    private record Saving(
            int format,
            Setup setup,
            @JsonRawValue String checkpoint,
            Chronicle.Extent chronicle,
            List<Input> inputs,
            List<String> digests,
            Orders orders,
            Take take) {}

    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Header(int format) {}

    Match(Progress progress, Pause pause, List<Input> accepted, boolean revealed) {
        this.progress = progress;
        this.pause = pause;
        this.accepted = accepted;
        this.revealed = revealed;
    }

    /** Plays from a checkpoint to its first pause. */
    public static Match start(Checkpoint checkpoint) {
        return resume(checkpoint, List.of());
    }

    /** Plays from a checkpoint through some inputs. */
    public static Match resume(Checkpoint checkpoint, List<Input> inputs) {
        return new Replay(Progress.at(checkpoint, Orders.NONE, Take.FIRST))
                .then(inputs)
                .play();
    }

    /**
     * Opens a save and checks every digest in it. Throws {@link GameFailure} if it is damaged or replays differently.
     *
     * @param chronicle the lines from {@link #storedLines}, in order. It is kept, and read only when an old line
     *     is needed.
     */
    public static Match load(Library library, String json, List<String> chronicle) {
        return open(library, json, chronicle, saved -> {
            if (saved.digests().size() != saved.inputs().size() + 1) throw incomplete();
            return new Replay(saved).checkingAll().play();
        });
    }

    /** A game played from the start of this phase to its first pause, and how many answers it had been given since. */
    public record Rewound(Match match, int dropped, int turn, String phase) {}

    /** Opens a save without the answers of its phase. Standing orders stay, and may answer at once. */
    public static Rewound rewind(Library library, String json, List<String> chronicle) {
        return open(library, json, chronicle, saved -> {
            Checkpoint start = saved.checkpoint();
            Match match =
                    new Replay(Progress.at(start, saved.orders(), saved.take().next())).play();
            return new Rewound(match, saved.inputs().size(), start.turn(), start.phase());
        });
    }

    private static <T> T open(Library library, String json, List<String> chronicle, Function<Progress, T> play) {
        try {
            Save save = read(library, json);
            if (chronicle.size() < save.checkpoint().lines()) throw incomplete();
            return play.apply(new Progress(
                    Checkpoint.loaded(library.rules(save.setup()), save.checkpoint(), save.chronicle(), chronicle),
                    save.inputs(),
                    save.digests(),
                    save.orders(),
                    Objects.requireNonNullElse(save.take(), Take.FIRST)));
        } catch (GameFailure failure) {
            throw failure;
        } catch (RuntimeException e) {
            throw GameFailure.of("The saved game is damaged", e);
        }
    }

    private static Save read(Library library, String json) {
        int format = json.startsWith(OPENING)
                ? FORMAT
                : library.json.read(json, Header.class).format();
        if (format != FORMAT)
            throw new GameFailure("The saved game has format " + format + ", and this version reads format " + FORMAT);
        return library.json.read(json, Save.class);
    }

    private static GameFailure incomplete() {
        return new GameFailure("The saved game is damaged: part of it is missing");
    }

    public boolean sharesPhaseWith(Match other) {
        return progress.checkpoint().snapshot.serial()
                == other.progress.checkpoint().snapshot.serial();
    }

    /** Everything but the chronicle. It holds every secret. */
    public String save() {
        Ruleset rules = pause.rules();
        return rules.json.write(new Saving(
                FORMAT,
                rules.setup(),
                progress.checkpoint().stored(),
                progress.checkpoint().extent(),
                progress.inputs(),
                progress.digests(),
                progress.orders(),
                progress.take()));
    }

    /** The chronicle in its stored form, from one line on. Only going back removes lines. */
    public List<String> storedLines(int from) {
        List<Line> lines = pause.chronicle();
        return lines.subList(from, lines.size()).stream()
                .map(pause.rules().json::write)
                .toList();
    }

    /**
     * This match, for taking further inputs without keeping the lines of earlier phases in memory.
     *
     * @param chronicle as for {@link #load}
     */
    public Match archivedIn(List<String> chronicle) {
        Progress lighter = new Progress(
                progress.checkpoint().archivedIn(chronicle),
                progress.inputs(),
                progress.digests(),
                progress.orders(),
                progress.take());
        return new Match(lighter, pause, accepted, revealed);
    }

    /** The match after an input and the standing orders it wakes. Throws {@link Refusal} or {@link GameFailure}. */
    public Match apply(Input input) {
        if (OrderForms.gives(input)) {
            Orders orders = pause.rules().orderForms.after(progress.orders(), pause, input);
            return new Replay(with(progress.inputs(), progress.digests(), orders)).play();
        }
        reading(() -> pause.accept(input));
        List<Input> stored = List.of(progress.take().unmark(input));
        Pause stillOpen = pause.afterPass(input).orElse(null);
        if (stillOpen == null) return new Replay(progress).then(stored).play();
        List<String> digests = joined(progress.digests(), List.of(reading(stillOpen::digest)));
        return new Match(with(joined(progress.inputs(), stored), digests, progress.orders()), stillOpen, stored, false);
    }

    /**
     * The match without its last inputs, under new event ids. Standing orders stay, and may answer at once. Throws
     * {@link GameFailure} if these bundles would have told the game so far differently.
     *
     * @param history every input of the game, which is read only to go back into an earlier phase
     */
    public Match undo(int count, Supplier<List<Input>> history) {
        int kept = progress.inputs().size() - count;
        Take take = progress.take().next();
        if (kept >= 0) {
            List<Input> inputs = progress.inputs().subList(0, kept);
            List<String> digests = progress.digests().subList(0, kept + 1);
            return new Replay(new Progress(progress.checkpoint(), inputs, digests, progress.orders(), take)).play();
        }
        List<Input> all = history.get();
        Checkpoint opening =
                Checkpoint.prepare(pause.rules(), progress.checkpoint().snapshot.key());
        Retracing retracing = new Retracing(opening, all.subList(0, all.size() - count));
        Match back = retracing.replay(take).play();
        List<Line> told = back.pause.chronicle();
        if (told.size() > pause.chronicle().size()
                || !told.equals(pause.chronicle().subList(0, told.size())))
            throw new GameFailure("Replaying the game disagrees with its chronicle");
        return new Replay(back.with(back.progress.inputs(), back.progress.digests(), progress.orders())).play();
    }

    /** Whether a stored input was an answer to the decision or window that is open now. */
    public boolean isOpenFor(Input stored) {
        Round round = pause.round();
        return round != null && round.hasEvent(progress.take().mark(stored.event()));
    }

    public Pause pause() {
        return pause;
    }

    /** The inputs that the last step added to the game, in their stored form. Those of standing orders come last. */
    public List<Input> accepted() {
        return accepted;
    }

    /** Whether those inputs drew on chance, let anyone learn a secret, or woke another seat's routine. */
    public boolean revealed() {
        return revealed;
    }

    /** A viewer's view as JSON, without revision and chronicle. A null viewer is a spectator. */
    public String view(@Nullable Seat viewer) {
        return sections(viewer).toString();
    }

    /** The same view, field by field. */
    public ViewJson sections(@Nullable Seat viewer) {
        return reading(() -> Views.json(pause, progress.orders(), viewer));
    }

    /** The form for a partly filled action, as JSON. Throws {@link Refusal} if no such action is open. */
    public String draft(Input partial) {
        return reading(() -> pause.rules().texts().json(form(partial).describe(partial.fields())));
    }

    private Draft form(Input input) {
        return OrderForms.gives(input)
                ? pause.rules().orderForms.form(progress.orders(), pause, input)
                : pause.form(input);
    }

    private Progress with(List<Input> inputs, List<String> digests, Orders orders) {
        return new Progress(progress.checkpoint(), inputs, digests, orders, progress.take());
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    /** Prompts and views are built by rules' code too, and that may throw. */
    static <T> T reading(Supplier<T> read) {
        try {
            return read.get();
        } catch (Refusal | GameFailure e) {
            throw e;
        } catch (RuntimeException | StackOverflowError | LinkageError | Run.Suspension e) {
            throw GameFailure.of("A rule failed while building a prompt or a view", e);
        }
    }
}
