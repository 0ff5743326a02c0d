package org.sietch.kernel.engine;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Few;
import org.sietch.kernel.Line;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Follower;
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
    private final Few<Seat> pending;
    private @Nullable Forms forms;
    private @Nullable Fragments fragments;

    /** One seat's forms, each built when it is first needed. Checking an answer reuses the choices that its bot saw. */
    private static final class Forms {
        final Seat seat;
        final @Nullable Forms next;

        @Nullable
        Offered asked;

        @Nullable
        Offered unasked;

        Forms(Seat seat, @Nullable Forms next) {
            this.seat = seat;
            this.next = next;
        }
    }

    record Choosing(Action action, Answer answer, boolean anytime) {}

    Pause(Run run, @Nullable Round round, Few<Seat> pending) {
        this.pending = pending;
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
        if (round == null || !pending.contains(seat)) return Optional.empty();
        String window = round.window == null ? null : round.window.kind().id();
        return Optional.of(new Prompt(
                round.event(seat), round.title, window, asked(round, seat).forms()));
    }

    public List<Draft> anytime(Seat seat) {
        return belowLimit(seat, unasked(seat));
    }

    private List<Draft> anytime(Seat seat, Predicate<String> types) {
        Few<Action> actions = round == null ? Few.of() : run.anytime(round, seat, types);
        return actions.isEmpty() ? Few.of() : belowLimit(seat, Offered.of(seat, run.anytimeEvent(seat), actions));
    }

    private List<Draft> belowLimit(Seat seat, Offered offered) {
        if (run.repeatsSent(seat) < REPEATS_PER_PHASE) return offered.forms();
        return offered.forms()
                .filter(form ->
                        !offered.actions().get(offered.forms().indexOf(form)).isRepeatable());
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
                return run.state.chronicle.readable(seat);
            }

            @Override
            public List<Draft> anytime(Predicate<String> types) {
                return Pause.this.anytime(seat, types);
            }

            @Override
            public <T extends Consumer<Text>> T follow(Follower<T> follower) {
                return run.state.followers.upToDate(follower, table(), seat, run.state.chronicle);
            }
        };
    }

    /** Every line so far, whoever may read it. */
    public List<Line> chronicle() {
        return run.state.chronicle;
    }

    /** The lines that a viewer may read, without the first {@code since}. The end of the game adds no one else's. */
    public List<Line> readable(@Nullable Seat viewer, int since) {
        return run.state.chronicle.readable(viewer, since);
    }

    public int countReadable(@Nullable Seat viewer) {
        return run.state.chronicle.countReadable(viewer);
    }

    /** Frees the forms and answers that reading has built. They are built again if they are needed. */
    public void forget() {
        forms = null;
        fragments = null;
        run.forget();
    }

    /** What rules have revealed since this run left its checkpoint, in a {@link Library#traced} game. */
    public List<Disclosure> disclosures() {
        return Collections.unmodifiableList(run.disclosures);
    }

    /** How often each power took effect since this run left its checkpoint. */
    public Map<String, Integer> powersUsed() {
        return Collections.unmodifiableMap(run.uses);
    }

    /** What powers have done since this run left its checkpoint, in order, in a {@link Library#traced} game. */
    public List<Deed> deeds() {
        return Collections.unmodifiableList(run.deeds);
    }

    /** The id of the power that the game waits in, or none if a phase itself is asking. */
    public List<String> asking() {
        return run.runningId();
    }

    /** How often an event was fired since this run left its checkpoint. */
    public int timesFired(Event<?> event) {
        int[] times = run.fired.get(event);
        return times == null ? 0 : times[0];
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
        Offered offered = offered(sender(input), input);
        return offered.forms().get(offered.indexOf(input));
    }

    /** A private fingerprint of the state, the chronicle of this phase and the open prompts. */
    public String digest() {
        return Fingerprint.of(this, run);
    }

    /** The pause after an accepted pass that leaves this frozen window open. No rule runs for one, so none is replayed. */
    Optional<Pause> afterPass(Input input) {
        if (round == null || pending.size() < 2 || !round.isPassedBy(input)) return Optional.empty();
        Pause next = new Pause(run, round, pending.filter(seat -> !seat.equals(input.seat())));
        next.forms = forms;
        return Optional.of(next);
    }

    Fragments fragments() {
        if (fragments == null) fragments = new Fragments(rules().texts());
        return fragments;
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
        // Most answers are these, and they need no look at what else the seat could have done.
        if (round != null && round.window != null && round.isPassedBy(input) && pending.contains(seat)) {
            Action pass = Round.pass(round.window);
            return Optional.of(new Choosing(pass, new Draft(seat, round.id, pass).answer(), false));
        }
        Offered offered = offered(seat, input);
        int index = offered.indexOf(input);
        Answer answer = offered.forms().get(index).withExactly(input.fields()).answer();
        return Optional.of(new Choosing(offered.actions().get(index), answer, isUnasked(seat, input)));
    }

    private boolean isUnasked(Seat seat, Input input) {
        return (round == null || !input.event().equals(round.id))
                && input.event().equals(run.anytimeEvent(seat));
    }

    private Seat sender(Input input) {
        Seat seat = input.seat();
        if (seat == null || run.state.numberOf(seat) == 0) throw wrongSeat();
        return seat;
    }

    private Offered offered(Seat seat, Input input) {
        if (round == null) throw new Refusal(Refusal.Kind.STALE, Text.of("refusal.over"));
        if (isUnasked(seat, input)) {
            Offered offered = unasked(seat);
            if (offered.actions().get(offered.indexOf(input)).isRepeatable()
                    && run.repeatsSent(seat) >= REPEATS_PER_PHASE) {
                throw new Refusal(Refusal.Kind.LIMIT, Text.of("refusal.limit", REPEATS_PER_PHASE));
            }
            return offered;
        }
        if (!input.event().equals(round.event(seat))) throw stale();
        if (!pending.contains(seat))
            throw round.hasAnswered(seat) || round.shown.get().contains(seat) ? stale() : wrongSeat();
        return asked(round, seat);
    }

    private Forms formsOf(Seat seat) {
        for (Forms each = forms; each != null; each = each.next) {
            if (each.seat.equals(seat)) return each;
        }
        forms = new Forms(seat, forms);
        return forms;
    }

    private Offered asked(Round open, Seat seat) {
        Forms built = formsOf(seat);
        if (built.asked != null) return built.asked;
        Few<Action> actions = Few.from(open.actions.apply(seat));
        if (actions.isEmpty())
            throw new GameFailure(seat.id() + " is awaited for " + open.title.id() + " but has no action")
                    .blaming(Fault.DEAD_END, asking());
        built.asked = Offered.of(seat, open.event(seat), actions);
        return built.asked;
    }

    private Offered unasked(Seat seat) {
        if (round == null) return Offered.NOTHING;
        Forms built = formsOf(seat);
        if (built.unasked == null)
            built.unasked = Offered.of(seat, run.anytimeEvent(seat), run.anytime(round, seat, any -> true));
        return built.unasked;
    }

    static Refusal stale() {
        return new Refusal(Refusal.Kind.STALE, Text.of("refusal.stale"));
    }

    private static Refusal wrongSeat() {
        return new Refusal(Refusal.Kind.WRONG_SEAT, Text.of("refusal.wrong-seat"));
    }
}
