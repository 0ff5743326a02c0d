package org.sietch.testkit.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sietch.api.audit.Invariant;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Outcome;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Match;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.engine.Views;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Refusal;

/**
 * A scenario being played through real prompts. After every answer the game is saved, loaded again from JSON and
 * checked against the bundles' invariants. It stops before each phase until {@link #nextPhase} is called.
 */
public final class Play {
    private final Library library;
    private final List<Match> history = new ArrayList<>();

    Play(Library library, Match start) {
        this.library = library;
        history.add(start);
    }

    /** Acts for one seat. */
    public Actor as(String faction) {
        return new Actor(this, Ids.seat(table(), faction));
    }

    /** Checks one seat's true state. */
    public Expectation expect(String faction) {
        return new Expectation(this, Ids.seat(table(), faction));
    }

    public Match match() {
        return history.get(history.size() - 1);
    }

    /** The whole truth. */
    public Table table() {
        return match().pause().table();
    }

    /** An independent copy, to try another line of play from here. */
    public Play fork() {
        Play copy = new Play(library, history.get(0));
        copy.history.addAll(history.subList(1, history.size()));
        return copy;
    }

    /** The seats that may answer now. */
    public List<String> awaited() {
        return phaseOver()
                ? List.of()
                : match().pause().pending().stream().map(Seat::id).toList();
    }

    /** Fails unless exactly these seats are awaited for an ordinary decision. */
    public Play expectAwaited(String... factions) {
        return check(
                match().pause().window().isEmpty() && Set.copyOf(awaited()).equals(Set.of(factions)),
                "a decision of " + List.of(factions));
    }

    /** Fails unless a window about this topic, such as a power's id, is open and, if any are given, awaits these seats. */
    public Play expectWindow(String topic, String... factions) {
        boolean open = match().pause()
                .window()
                .filter(window -> window.topic().equals(topic))
                .isPresent();
        return check(
                open && (factions.length == 0 || Set.copyOf(awaited()).equals(Set.of(factions))),
                "a window on " + topic + " for " + List.of(factions));
    }

    /** Everyone passes the open window, which must be about this topic. */
    public Play allow(String topic) {
        return expectWindow(topic).allPass();
    }

    /** Everyone who is awaited now passes, or says it is done. */
    public Play allPass() {
        check(!awaited().isEmpty(), "someone to be awaited");
        awaited().forEach(faction -> as(faction).passes());
        return this;
    }

    /** Passes windows until the game waits for something else. */
    public Play passWindows() {
        while (match().pause().window().isPresent()) allPass();
        return this;
    }

    /** Everyone passes whatever they are asked until the phase is over. */
    public Play finishPhase() {
        while (!phaseOver()) allPass();
        return this;
    }

    /** Dials the least, and otherwise passes, up to the first pause of a phase of a turn, or its end. */
    public Play idleUntil(int turn, String phase) {
        while (table().turn() != turn || !table().phase().equals(phase)) {
            if (phaseOver()) nextPhase();
            else if (as(awaited().get(0)).actions().contains("dial-storm"))
                as(awaited().get(0)).sends("dial-storm");
            else allPass();
        }
        return phaseOver() ? nextPhase() : this;
    }

    /** Whether the phase has ended, or the game. */
    public boolean phaseOver() {
        Pause pause = match().pause();
        return pause.over()
                || pause.prompt(table().seats().get(0))
                        .flatMap(prompt -> prompt.action(PhaseBreaks.GO_ON))
                        .isPresent();
    }

    public Play expectPhaseOver() {
        return check(phaseOver(), "the phase to be over");
    }

    public Play nextPhase() {
        return expectPhaseOver().as(table().seats().get(0).id()).sends(PhaseBreaks.GO_ON);
    }

    public List<String> winners() {
        return table().outcome().map(Outcome::winners).orElse(List.of()).stream()
                .map(Seat::id)
                .toList();
    }

    /** The spice in a location or a whole territory. */
    public int spiceAt(String where) {
        return Ids.locations(table(), where).stream()
                .mapToInt(at -> Spice.at(table(), at))
                .sum();
    }

    /** The true faces in a place, top first. */
    public List<String> faces(Place place) {
        return table().pieces(place).stream().map(Piece::id).toList();
    }

    /** The view that a seat, or a spectator (null), receives now. */
    public String view(@Nullable String viewer) {
        return match().view(seat(viewer));
    }

    /** The chronicle as a seat, or a spectator (null), reads it: one sentence to a line. */
    public String chronicle(@Nullable String viewer) {
        return match().pause().readable(seat(viewer), 0).stream()
                .map(line -> words(line.text()))
                .collect(Collectors.joining("\n"));
    }

    /** Every different view and chronicle that a viewer has been sent. Twins that keep a secret have equal ones. */
    public List<String> received(@Nullable String viewer) {
        List<String> received = new ArrayList<>();
        for (Match match : history) {
            String bytes = match.view(seat(viewer)) + Views.chronicle(match.pause(), seat(viewer), 0);
            if (received.isEmpty() || !received.get(received.size() - 1).equals(bytes)) received.add(bytes);
        }
        return received;
    }

    public String words(Text text) {
        return match().pause().rules().texts().plain(text);
    }

    /** Sends an input exactly as given. Throws {@link Refusal}. */
    public Play apply(Input input) {
        Match next = match().apply(input);
        history.add(Match.load(library, next.save(), next.storedLines(0)));
        table().all(Invariant.ALL)
                .forEach(invariant -> check(invariant.holds().test(table()), "the invariant " + invariant.id()));
        return this;
    }

    Play check(boolean holds, String expected) {
        if (holds) return this;
        Pause pause = match().pause();
        List<String> open = pause.pending().stream()
                .map(seat -> pause.prompt(seat)
                        .map(prompt -> seat.id() + ": " + words(prompt.title()) + " "
                                + prompt.actions().stream().map(Draft::type).toList())
                        .orElseThrow())
                .toList();
        throw new AssertionError("Expected " + expected + ".\nOpen: " + open
                + pause.window()
                        .map(window -> " in a window on " + window.topic())
                        .orElse("") + "\nSo far:\n" + chronicle(null));
    }

    private @Nullable Seat seat(@Nullable String viewer) {
        return viewer == null ? null : Ids.seat(table(), viewer);
    }
}
