package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Line;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Prompt;
import org.sietch.kernel.prompt.Refusal;
import org.sietch.kernel.prompt.SeatView;
import org.sietch.kernel.prompt.Window;

/** A game that is waiting, or over. Reading it changes nothing. It is not safe for several threads at once. */
public final class Pause {
    /** How many repeatable any-time actions one seat may send in one phase. */
    public static final int REPEATS_PER_PHASE = 40;

    private final Run run;
    private final @Nullable Round round;
    private final Map<Seat, List<Action>> asked = new HashMap<>();
    private final Map<Seat, List<Action>> unasked = new HashMap<>();

    private @Nullable List<Seat> pending;
    private @Nullable Fingerprint fingerprint;

    record Choosing(Action action, Answer answer, boolean anytime) {}

    Pause(Run run, @Nullable Round round) {
        this.run = run;
        this.round = round;
    }

    public Ruleset rules() {
        return run.state.rules;
    }

    /** The whole truth. Show a viewer only {@link Table#seenBy}. */
    public Table table() {
        return run;
    }

    public boolean over() {
        return round == null;
    }

    /** The seats that may answer now. In a window this is a secret, since it tells who has passed. */
    public List<Seat> pending() {
        if (pending == null) pending = round == null ? List.of() : round.pending.get();
        return pending;
    }

    /** The event of the open decision or window, as a spectator sees it. */
    public Optional<String> event() {
        return Optional.ofNullable(round).map(open -> open.id);
    }

    public Optional<Window> window() {
        return Optional.ofNullable(round).map(open -> open.window);
    }

    /** Whether the host must submit {@link Input#deadline} for this event when its time is up. */
    public boolean awaitsDeadline() {
        return round != null && round.awaitsDeadline;
    }

    public Optional<Prompt> prompt(Seat seat) {
        if (round == null || !pending().contains(seat)) return Optional.empty();
        String event = round.event(seat);
        return Optional.of(new Prompt(
                event,
                round.title,
                window().map(open -> open.kind().id()).orElse(null),
                drafts(seat, event, asked(round, seat))));
    }

    public List<Draft> anytime(Seat seat) {
        boolean capped = run.repeatsSent(seat) >= REPEATS_PER_PHASE;
        return drafts(
                seat,
                run.anytimeEvent(seat),
                unasked(seat).stream()
                        .filter(action -> !(capped && action.isRepeatable()))
                        .toList());
    }

    /** What a bot in this seat is given. */
    public SeatView seatView(Seat seat) {
        return new SeatView() {
            @Override
            public Seat seat() {
                return seat;
            }

            @Override
            public Table table() {
                return run.seenBy(seat);
            }

            @Override
            public Optional<Prompt> prompt() {
                return Pause.this.prompt(seat);
            }

            @Override
            public List<Draft> anytime() {
                return Pause.this.anytime(seat);
            }

            @Override
            public List<Line> chronicle() {
                return Pause.this.chronicle().stream()
                        .filter(line -> line.audience().includes(seat))
                        .toList();
            }
        };
    }

    /** Every line so far, whoever may read it. */
    public List<Line> chronicle() {
        return Collections.unmodifiableList(run.state.chronicle);
    }

    /** What rules have revealed since this run left its checkpoint. */
    public List<Disclosure> disclosures() {
        return Collections.unmodifiableList(run.disclosures);
    }

    /** How often each power took effect since this run left its checkpoint. */
    public Map<String, Integer> powersUsed() {
        return Collections.unmodifiableMap(run.uses);
    }

    /** What powers have done since this run left its checkpoint, in order. */
    public List<Deed> deeds() {
        return Collections.unmodifiableList(run.deeds);
    }

    /** The id of the power that the game waits in, or none if a phase itself is asking. */
    public List<String> asking() {
        return run.runningId();
    }

    /** How often an event was fired since this run left its checkpoint. */
    public int timesFired(Event<?> event) {
        return run.fired.getOrDefault(event, 0);
    }

    /** Stays the same for as long as this run changes no piece, good or fact. It is as secret as they are. */
    public int changes() {
        return run.state.version;
    }

    /** Like {@link #changes}, for pieces and goods alone. */
    public int moves() {
        return run.state.custody.moves();
    }

    public Inventory inventory() {
        return run.state.custody.inventory();
    }

    /** Throws a {@link Refusal} unless the game would accept this input now. */
    public void check(Input input) {
        accept(input);
    }

    /** The empty form that an input is meant for, or a {@link Refusal}. */
    public Draft form(Input input) {
        Seat seat = sender(input);
        return new Draft(seat, input.event(), action(seat, input));
    }

    /** A private fingerprint of the state, the chronicle of this phase and the open prompts. */
    public String digest() {
        // Only a frozen run cannot change, and the audit relies on seeing one that does.
        if (fingerprint == null || run.frozen == null) fingerprint = new Fingerprint(run.state);
        return fingerprint.with(this, run.take);
    }

    /** The pause after an accepted pass that leaves this frozen window open. No rule runs for one, so none is replayed. */
    Optional<Pause> afterPass(Input input) {
        if (pending().size() < 2
                || window().filter(open -> open.kind().pass().equals(input.type()))
                        .isEmpty()
                || !event().equals(Optional.of(input.event()))) return Optional.empty();
        Pause next = new Pause(run, round);
        next.pending =
                pending().stream().filter(seat -> !seat.equals(input.seat())).toList();
        next.asked.putAll(asked);
        next.fingerprint = fingerprint;
        return Optional.of(next);
    }

    /** Rises whenever this run draws on chance or lets someone learn a secret. */
    int revelations() {
        return run.revelations;
    }

    @Nullable
    Round round() {
        return round;
    }

    /** Validates an input. Empty stands for an accepted deadline. */
    Optional<Choosing> accept(Input input) {
        if (input.seat() == null) {
            if (awaitsDeadline() && event().equals(Optional.of(input.event()))) return Optional.empty();
            throw stale();
        }
        Seat seat = sender(input);
        Action action = action(seat, input);
        Answer answer = new Draft(seat, input.event(), action)
                .withExactly(input.fields())
                .answer();
        return Optional.of(new Choosing(action, answer, input.event().equals(run.anytimeEvent(seat))));
    }

    private Seat sender(Input input) {
        Seat seat = input.seat();
        if (seat == null || !run.seats().contains(seat)) throw wrongSeat();
        return seat;
    }

    private Action action(Seat seat, Input input) {
        if (round == null) throw new Refusal(Refusal.Kind.STALE, Text.of("refusal.over"));
        if (input.event().equals(run.anytimeEvent(seat))) {
            Action action = ofType(unasked(seat), input);
            if (action.isRepeatable() && run.repeatsSent(seat) >= REPEATS_PER_PHASE) {
                throw new Refusal(Refusal.Kind.LIMIT, Text.of("refusal.limit", REPEATS_PER_PHASE));
            }
            return action;
        }
        if (!input.event().equals(round.event(seat))) throw stale();
        if (!pending().contains(seat))
            throw round.hasAnswered(seat) || round.shown.get().contains(seat) ? stale() : wrongSeat();
        return ofType(asked(round, seat), input);
    }

    private List<Action> asked(Round open, Seat seat) {
        return asked.computeIfAbsent(seat, key -> {
            List<Action> actions = open.actions.apply(seat);
            if (actions.isEmpty())
                throw new GameFailure(seat.id() + " is awaited for " + open.title.id() + " but has no action")
                        .blaming(Fault.DEAD_END, asking());
            return actions;
        });
    }

    private List<Action> unasked(Seat seat) {
        Round open = round;
        return open == null ? List.of() : unasked.computeIfAbsent(seat, key -> run.anytime(open, seat));
    }

    private static Action ofType(List<Action> actions, Input input) {
        for (Action action : actions) {
            if (action.type().equals(input.type())) return action;
        }
        throw Refusal.illegal(Text.of(
                "refusal.no-such-action",
                actions.stream().map(action -> Text.quote(action.type())).toList()));
    }

    private static List<Draft> drafts(Seat seat, String event, List<Action> actions) {
        List<Draft> drafts = new ArrayList<>(actions.size());
        for (Action action : actions) drafts.add(new Draft(seat, event, action));
        return drafts;
    }

    static Refusal stale() {
        return new Refusal(Refusal.Kind.STALE, Text.of("refusal.stale"));
    }

    private static Refusal wrongSeat() {
        return new Refusal(Refusal.Kind.WRONG_SEAT, Text.of("refusal.wrong-seat"));
    }
}
