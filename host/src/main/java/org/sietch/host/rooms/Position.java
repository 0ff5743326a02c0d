package org.sietch.host.rooms;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sietch.host.store.Store;
import org.sietch.host.util.Json;
import org.sietch.host.util.Sha256;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Match;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.engine.Ruleset;
import org.sietch.kernel.engine.Views;
import org.sietch.kernel.prompt.Refusal;

/** A game at one pause, with what each person and spectator sees of it. Building one runs rules' code. */
final class Position {
    private static final String SPECTATOR = "";

    private final Match match;
    private final Memo memo;
    private final Map<String, String> views = new HashMap<>();
    private final @Nullable Cue cue;
    private final Store.Progress progress;

    /** What the host stores beside the kernel's save. Marks are by faction, and the spectators' is under "". */
    record Memo(Map<String, Mark> marks, List<Seat> told) {}

    /** What a viewer's revision stood for: the hash of the view, and how many lines the viewer could read. */
    record Mark(long revision, String view, int lines) {}

    /**
     * Bots have something to consider. An equal cue is the same wait, so a private act never restarts their delay.
     *
     * @param awaited false if they were only told something
     */
    record Cue(String event, boolean window, boolean awaited) {}

    private Position(Step step, Map<String, Mark> earlier, int linesStored) {
        match = step.match();
        Setup setup = pause().rules().setup();
        Map<String, Mark> marks = new TreeMap<>();
        marks.put(SPECTATOR, render(null, earlier));
        for (Seat seat : setup.seats()) {
            if (!setup.isBot(seat)) marks.put(seat.id(), render(seat, earlier));
        }
        memo = new Memo(marks, step.told());
        boolean window = pause().window().isPresent();
        boolean awaited = pause().pending().stream().anyMatch(setup::isBot);
        cue = pause().event()
                .filter(event -> awaited || (!window && !memo.told().isEmpty()))
                .map(event -> new Cue(event, window, awaited))
                .orElse(null);
        progress = new Store.Progress(
                match.save(),
                Json.write(memo),
                match.storedLines(linesStored),
                step.accepted().stream().map(Json::write).toList());
    }

    static Position opening(Ruleset rules, String chanceKey) {
        return new Position(Step.opening(rules, chanceKey), Map.of(), 0);
    }

    static Position restore(Library library, Store.SavedGame saved) {
        Match match = Match.load(library, saved.save(), saved.lines());
        Memo memo = Json.read(saved.memo(), Memo.class);
        if (match.pause().chronicle().size() != saved.lines().size())
            throw new GameFailure("The saved game is damaged: its chronicle has the wrong length");
        return new Position(
                new Step(match, memo.told()), memo.marks(), saved.lines().size());
    }

    Step step() {
        return new Step(match, memo.told());
    }

    Position after(Step step) {
        return new Position(step, memo.marks(), pause().chronicle().size());
    }

    /** What to store, given that the position before this one is stored. */
    Store.Progress progress() {
        return progress;
    }

    Match match() {
        return match;
    }

    Pause pause() {
        return match.pause();
    }

    Optional<Cue> cue() {
        return Optional.ofNullable(cue);
    }

    /** The event of a timed window that still waits for its deadline. */
    Optional<String> deadline() {
        return pause().event().filter(event -> pause().awaitsDeadline());
    }

    boolean busy() {
        return cue != null || deadline().isPresent();
    }

    Mark mark(@Nullable Seat viewer) {
        return Objects.requireNonNull(memo.marks().get(key(viewer)));
    }

    /** The whole view as JSON, with the chronicle from one line on. */
    String view(@Nullable Seat viewer, int since) {
        String object = Objects.requireNonNull(views.get(key(viewer)));
        return "{\"revision\":" + mark(viewer).revision() + "," + object.substring(1, object.length() - 1)
                + ",\"chronicle\":" + Views.chronicle(pause(), viewer, since) + "}";
    }

    /** Puts a refusal into the words of this game's bundles. */
    <T> T wording(Supplier<T> attempt) {
        try {
            return attempt.get();
        } catch (Refusal refusal) {
            throw Problem.of(refusal.kind(), pause().rules().texts().plain(refusal.reason()));
        }
    }

    private Mark render(@Nullable Seat viewer, Map<String, Mark> earlier) {
        String view = match.view(viewer);
        views.put(key(viewer), view);
        String hash = Sha256.of(view);
        int lines = Views.readable(pause(), viewer).size();
        Mark last = earlier.get(key(viewer));
        if (last == null) return new Mark(1, hash, lines);
        return last.view().equals(hash) && last.lines() == lines ? last : new Mark(last.revision() + 1, hash, lines);
    }

    private static String key(@Nullable Seat viewer) {
        return viewer == null ? SPECTATOR : viewer.id();
    }
}
