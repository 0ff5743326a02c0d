package org.sietch.kernel.engine;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Game;
import org.sietch.kernel.Line;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.Table;

/** A game between two phases. It never changes. */
public final class Checkpoint {
    final Ruleset rules;
    final Snapshot snapshot;
    final Chronicle chronicle;
    private @Nullable String stored;

    Checkpoint(Ruleset rules, Snapshot snapshot, Chronicle chronicle) {
        this.rules = rules;
        this.snapshot = snapshot;
        this.chronicle = chronicle;
    }

    /** A new game with its pieces prepared. The key decides all chance, so keep it secret until the game is over. */
    public static Checkpoint prepare(Ruleset rules, String key) {
        boolean opens = !rules.openings.isEmpty();
        String phase = (opens ? rules.openings : rules.turn).get(0);
        Snapshot empty = new Snapshot(
                0,
                opens ? 0 : 1,
                phase,
                rules.setup().seats(),
                key,
                0,
                0,
                null,
                List.of(),
                List.of(),
                List.of(),
                List.of());
        return new Checkpoint(rules, empty, Chronicle.empty())
                .change(true, game -> rules.preparations.forEach(step -> step.accept(game)));
    }

    public Setup setup() {
        return rules.setup();
    }

    public Inventory inventory() {
        return new Custody(new Memory(), snapshot.piles(), snapshot.goods()).inventory();
    }

    /** The whole truth, to read. */
    public Table table() {
        return idleRun();
    }

    public int turn() {
        return snapshot.turn();
    }

    /** The phase that comes next. */
    public String phase() {
        return snapshot.phase();
    }

    /** Plays the rest of the game with no replay, and returns its final pause. */
    public Pause play(Driver driver) {
        return run(driver, Take.FIRST).play();
    }

    /** This game with other versions of its bundles. It passes through its stored form, as in a live upgrade. */
    public Checkpoint under(Library library) {
        return new Checkpoint(library.rules(setup()), library.json.read(stored(), Snapshot.class), chronicle);
    }

    /** This game as it is, with a record of its deeds from here on. The library must hold the bundles that play it. */
    public Checkpoint traced(Library library) {
        return new Checkpoint(library.traced().rules(setup()), snapshot, chronicle);
    }

    /** For scenarios: this checkpoint after some steps that ask nothing. */
    public Checkpoint arranged(Consumer<Game> steps) {
        return change(false, steps);
    }

    /** For scenarios: this state, about to play another phase. */
    public Checkpoint at(int turn, String phase) {
        if (!rules.phases.containsKey(phase)) throw new IllegalArgumentException("There is no phase " + phase);
        State state = new State(rules, snapshot, chronicle);
        state.turn = turn;
        state.phase = phase;
        return new Checkpoint(rules, state.snapshot(), chronicle);
    }

    /** A twin of this game that looks the same to the viewer, with the secrets it cannot know dealt anew. */
    public Checkpoint redealt(@Nullable Seat viewer, RandomGenerator random) {
        return redealt(viewer, pool -> true, random);
    }

    /** The same, with only some of the pools dealt anew. */
    public Checkpoint redealt(@Nullable Seat viewer, Predicate<String> pools, RandomGenerator random) {
        return new Checkpoint(rules, new Redeal(idleRun(), viewer, pools, random).of(snapshot), chronicle);
    }

    /** The same, without its chronicle in memory. The stored lines begin with it. */
    Checkpoint archivedIn(List<String> lines) {
        if (chronicle.isArchived()) return this;
        Checkpoint archived = loaded(rules, snapshot, extent(), lines);
        archived.stored = stored;
        return archived;
    }

    static Checkpoint loaded(Ruleset rules, Snapshot snapshot, Chronicle.Extent extent, List<String> lines) {
        Json json = rules.json;
        // Later lines are not even asked for, since going back removes them.
        Supplier<List<Line>> reading = () -> lines.subList(0, extent.lines()).stream()
                .map(line -> json.read(line, Line.class))
                .toList();
        return new Checkpoint(rules, snapshot, Chronicle.archived(extent, reading));
    }

    Chronicle.Extent extent() {
        return chronicle.extent();
    }

    String stored() {
        if (stored == null) stored = rules.json.write(snapshot);
        return stored;
    }

    Run run(Driver driver, Take take) {
        return new Run(new State(rules, snapshot, chronicle), driver, take);
    }

    private Checkpoint change(boolean preparing, Consumer<Game> steps) {
        Run run = idleRun();
        run.preparing = preparing;
        run.guarded(() -> steps.accept(run));
        return run.checkpoint();
    }

    private Run idleRun() {
        return run(
                pause -> {
                    throw new GameFailure("Nobody can be asked between phases");
                },
                Take.FIRST);
    }
}
