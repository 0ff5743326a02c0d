package org.sietch.host.rooms;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sietch.host.util.Json;
import org.sietch.kernel.Line;
import org.sietch.kernel.Seat;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Refusal;

/** Takes a person's last answer back: at once if it was harmless, and otherwise when everyone at the table agrees. */
public final class Undo {
    private final RoomState state;
    private final Services services;

    /** What a seat may take back, and the first of its lines that would go. */
    public record Offer(long answer, boolean atOnce, int line) {}

    /**
     * A request as the table sees it.
     *
     * @param line the first of the viewer's lines that would be undone; absent for a spectator
     */
    public record Request(
            int seat,
            long request,
            List<Integer> waitingFor,
            @Nullable Integer line) {}

    Undo(RoomState state, Services services) {
        this.state = state;
        this.services = services;
    }

    static @Nullable Offer offer(Charter charter, int index) {
        Chair chair = charter.chair(index);
        if (!chair.attended() || charter.stage() != Charter.Stage.RUNNING) return null;
        return charter.trail()
                .last(chair.seat())
                .map(answer -> new Offer(
                        answer.id(),
                        answer.quiet() || waitingFor(charter, List.of(index)).isEmpty(),
                        answer.seen()))
                .orElse(null);
    }

    static @Nullable Request request(Charter charter, OptionalInt viewer) {
        Trail.Vote vote = charter.trail().vote();
        if (vote == null) return null;

        return new Request(
                vote.seat(),
                vote.number(),
                waitingFor(charter, vote.agreed()),
                viewer.isPresent() ? vote.lines().get(viewer.getAsInt()) : null);
    }

    private static List<Integer> waitingFor(Charter charter, List<Integer> agreed) {
        return IntStream.range(0, charter.seats().size())
                .filter(index -> charter.chair(index).attended() && !agreed.contains(index))
                .boxed()
                .toList();
    }

    /** The answer is named, so that a request which arrives twice takes back only one. */
    public Summary ask(Caller caller, long answer) {
        int index = state.charter().requireSeat(caller);
        Position now = state.position();
        Charter charter = state.charter().requireOpen();
        Offer offer = offer(charter, index);
        if (offer == null || offer.answer() != answer)
            throw Problem.conflict("That is not an answer that you can take back now.");
        Trail.Answered last = charter.trail().last(charter.chair(index).seat()).orElseThrow();
        if (offer.atOnce()) {
            takeBack(index, last, "took back its last answer.");
        } else if (charter.trail().vote() != null) {
            throw Problem.conflict("The table is still deciding on a request to undo.");
        } else {
            List<Line> staying = now.pause().chronicle().subList(0, last.line());
            List<Integer> lines = charter.seats().stream()
                    .map(chair -> (int) staying.stream()
                            .filter(line -> line.audience().includes(chair.seat()))
                            .count())
                    .toList();
            Trail.Vote vote = new Trail.Vote(System.currentTimeMillis(), answer, List.of(index), lines);
            state.amend(charter.with(charter.trail().with(vote)));
        }
        return state.summary(caller);
    }

    /** One refusal ends a request, and the asking seat's own withdraws it. */
    public Summary vote(Caller caller, long request, boolean agree) {
        int index = state.charter().requireSeat(caller);
        state.position();
        Charter charter = state.charter().requireOpen();
        Trail.Vote vote = charter.trail().vote();
        if (vote == null || vote.number() != request) throw Problem.conflict("That request to undo is no longer open.");
        if (!agree) {
            Charter ended = charter.with(charter.trail().with(null));
            String refusal = charter.chair(index).label(index) + " declined the request to undo.";
            state.amend(index == vote.seat() ? ended : ended.telling(index, refusal));
        } else if (waitingFor(charter, vote.with(index).agreed()).isEmpty()) {
            Trail.Answered answer = charter.trail()
                    .find(charter.chair(vote.seat()).seat(), vote.answer())
                    .orElseThrow();
            takeBack(vote.seat(), answer, "took back an answer and all that followed, with everyone's consent.");
        } else {
            state.amend(charter.with(charter.trail().with(vote.with(index))));
        }
        return state.summary(caller);
    }

    private void takeBack(int index, Trail.Answered answer, String news) {
        Charter charter = state.charter();
        Position now = state.position();
        int count = charter.trail().inputs() - answer.input();
        List<Input> history = services.store().games().inputs(state.id()).stream()
                .map(json -> Json.read(json, Input.class))
                .toList();
        Position.Change change;
        try {
            change = services.guarded(() -> {
                Step step = Step.from(now.match().undo(count, () -> history), charter.players(), count);
                if (answer.quiet()) repeatUnseen(step, history.subList(history.size() - count, history.size()));
                return now.back(step);
            });
        } catch (GameFailure failure) {
            throw Problem.conflict("The game cannot go back to that answer.");
        }
        Charter next = charter.with(charter.trail().without(answer, change.position()))
                .telling(index, charter.chair(index).label(index) + " " + news);
        state.advance(next, change, null, null);
    }

    /**
     * What others did unseen after a quiet answer must not be lost with it. Their private acts are sent again where the
     * rules still allow them, and so are their answers to the very decision that is open again.
     */
    private static void repeatUnseen(Step step, List<Input> dropped) {
        Input undone = dropped.get(0);
        for (Input input : dropped) {
            Seat seat = input.seat();
            if (seat == null || seat.equals(undone.seat())) continue;
            Pause pause = step.match().pause();
            Stream<Draft> asked = pause
                    .prompt(seat)
                    .filter(prompt -> step.match().isOpenFor(input))
                    .stream()
                    .flatMap(prompt -> prompt.actions().stream());
            Stream.concat(asked, pause.anytime(seat).stream())
                    .filter(draft -> draft.type().equals(input.type()))
                    .map(draft -> new Input(seat, draft.event(), input.type(), input.fields()))
                    .filter(again -> allows(pause, again))
                    .findFirst()
                    .ifPresent(step::apply);
        }
    }

    private static boolean allows(Pause pause, Input input) {
        try {
            pause.check(input);
            return true;
        } catch (Refusal refusal) {
            return false;
        }
    }
}
