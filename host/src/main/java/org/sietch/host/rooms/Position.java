package org.sietch.host.rooms;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sietch.host.store.GameStore;
import org.sietch.host.util.Json;
import org.sietch.kernel.Seat;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Match;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.engine.Ruleset;
import org.sietch.kernel.engine.ViewJson;
import org.sietch.kernel.engine.Views;
import org.sietch.kernel.prompt.Refusal;

/** A game at one pause, with what each person and spectator sees of it. Building one runs rules' code. */
final class Position {
    private static final String SPECTATOR = "";

    private final Match match;
    private final Players players;
    private final Memo memo;
    private final Map<String, ViewJson> views = new HashMap<>();
    private final @Nullable Cue cue;

    /** What the host stores beside the kernel's save. Marks are by faction, and the spectators' is under "". */
    record Memo(Map<String, Mark> marks, List<Seat> told, int rewinds) {}

    /** What a viewer's revision stood for: the hash of the view, and how many lines the viewer could read. */
    record Mark(long revision, String view, int lines) {}

    /**
     * Bots have something to consider. An equal cue is the same wait.
     *
     * @param awaited false if they were only told something
     */
    record Cue(String event, boolean window, boolean awaited) {}

    /** A position, and what to store for it. */
    record Change(Position position, GameStore.Progress progress) {}

    /** A change that plays this phase from its start. If the phase asks nothing, the position lies in a later one. */
    record Restart(Change change, int turn, String phase) {}

    private Position(Step step, Map<String, Mark> earlier, int rewinds, Map<String, ViewJson> earlierViews) {
        match = step.match();
        players = step.players();
        memo = new Memo(new TreeMap<>(earlier), step.told(), rewinds);
        render(step, null, earlierViews);
        for (Seat seat : pause().rules().setup().seats()) {
            if (players.people().contains(seat)) render(step, seat, earlierViews);
        }
        boolean window = pause().window().isPresent();
        boolean awaited = pause().pending().stream().anyMatch(players.bots()::contains);
        cue = pause().event()
                .filter(event -> awaited || (!window && !memo.told().isEmpty()))
                .map(event -> new Cue(event, window, awaited))
                .orElse(null);
        pause().forget();
    }

    static Change opening(Ruleset rules, Players players, String chanceKey) {
        Step step = Step.from(Match.start(Checkpoint.prepare(rules, chanceKey)), players, 0);
        return new Position(step, Map.of(), 0, Map.of()).storing(step, 0);
    }

    static Position restore(Library library, GameStore.Saved saved, Players players) {
        Match match = Match.load(library, saved.save(), saved.lines());
        Memo memo = memo(saved);
        if (match.pause().chronicle().size() != saved.lines().size())
            throw new GameFailure("The saved game is damaged: its chronicle has the wrong length");
        return new Position(new Step(match, players, memo.told()), memo.marks(), memo.rewinds(), Map.of());
    }

    /** A stored game at the start of its phase. */
    static Restart rewound(Library library, GameStore.Saved saved, Players players) {
        Match.Rewound rewound = Match.rewind(library, saved.save(), saved.lines());
        Step step = Step.from(rewound.match(), players, rewound.dropped());
        Memo memo = memo(saved);
        Position start = new Position(step, memo.marks(), memo.rewinds() + 1, Map.of());
        return new Restart(start.storing(step, 0), rewound.turn(), rewound.phase());
    }

    private static Memo memo(GameStore.Saved saved) {
        try {
            return Json.read(saved.memo(), Memo.class);
        } catch (IllegalArgumentException e) {
            throw GameFailure.of("The saved game is damaged", e);
        }
    }

    Step step() {
        return stepWith(players);
    }

    /** A step whose game leaves the lines of its earlier phases to the store. */
    Step step(IntFunction<List<String>> firstStoredLines) {
        return new Step(
                match.archivedIn(firstStoredLines.apply(pause().chronicle().size())), players, memo.told());
    }

    Step stepWith(Players others) {
        return new Step(match, others, memo.told());
    }

    /** Where a step from here leads, given that this position is stored. */
    Change after(Step step) {
        return new Position(step, memo.marks(), memo.rewinds(), views)
                .storing(step, pause().chronicle().size());
    }

    /** The same for a step that has gone back, so that lines which were stored and sent may no longer hold. */
    Change back(Step step) {
        return new Position(step, memo.marks(), memo.rewinds() + 1, Map.of()).storing(step, 0);
    }

    private Change storing(Step step, int linesStored) {
        List<String> inputs = step.accepted().stream().map(Json::write).toList();
        return new Change(
                this,
                new GameStore.Progress(
                        match.save(),
                        Json.write(memo),
                        linesStored,
                        match.storedLines(linesStored),
                        step.dropped(),
                        inputs));
    }

    Match match() {
        return match;
    }

    Pause pause() {
        return match.pause();
    }

    /** When this changes, lines that a listener was sent may no longer hold. */
    int rewinds() {
        return memo.rewinds();
    }

    Optional<Cue> cue() {
        return Optional.ofNullable(cue);
    }

    /** The event of a timed window that still waits for its deadline. */
    Optional<String> deadline() {
        return pause().event().filter(event -> pause().awaitsDeadline());
    }

    /** Whether this seat has a view here, as a bot's does not. */
    boolean shows(Seat seat) {
        return players.people().contains(seat);
    }

    Mark mark(@Nullable Seat viewer) {
        return Objects.requireNonNull(memo.marks().get(key(viewer)));
    }

    /** The JSON of each field of a view. */
    ViewJson sections(@Nullable Seat viewer) {
        return Objects.requireNonNull(views.get(key(viewer)));
    }

    /** One field of a view, or a missing node. */
    JsonNode section(@Nullable Seat viewer, String field) {
        String json = sections(viewer).field(field).orElse(null);
        return json == null ? MissingNode.getInstance() : Json.read(json, JsonNode.class);
    }

    /** A view as JSON, with the chronicle from one line on, and without some fields. */
    String view(@Nullable Seat viewer, int since, List<String> without) {
        String lines = since >= mark(viewer).lines() ? "[]" : Views.chronicle(pause(), viewer, since);
        StringBuilder json = new StringBuilder("{\"revision\":")
                .append(mark(viewer).revision())
                .append(',');
        return sections(viewer)
                .appendTo(json, without)
                .append("\"chronicle\":")
                .append(lines)
                .append('}')
                .toString();
    }

    /** Puts a refusal into the words of this game's bundles. */
    <T> T wording(Supplier<T> attempt) {
        try {
            return attempt.get();
        } catch (Refusal refusal) {
            throw Problem.of(refusal.kind(), pause().rules().texts().explained(refusal));
        }
    }

    private void render(Step step, @Nullable Seat viewer, Map<String, ViewJson> earlierViews) {
        ViewJson before = earlierViews.get(key(viewer));
        if (before != null && step.isHiddenFrom(viewer)) {
            views.put(key(viewer), before);
            return;
        }
        ViewJson sections = match.sections(viewer);
        views.put(key(viewer), sections);
        String hash = Long.toHexString(sections.hash());
        int lines = pause().countReadable(viewer);
        Mark last = memo.marks().getOrDefault(key(viewer), new Mark(0, "", 0));
        if (!last.view().equals(hash) || last.lines() != lines)
            memo.marks().put(key(viewer), new Mark(last.revision() + 1, hash, lines));
    }

    private static String key(@Nullable Seat viewer) {
        return viewer == null ? SPECTATOR : viewer.id();
    }
}
