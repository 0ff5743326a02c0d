package org.sietch.host.rooms;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Seat;

/**
 * The answers that people may still take back, and any request to do so.
 *
 * @param inputs counts the stored inputs, from any origin. It is a secret, since private acts raise it.
 * @param answers the latest few of each seat, oldest first
 */
record Trail(int inputs, List<Answered> answers, @Nullable Vote vote) {
    static final Trail NONE = new Trail(0, List.of(), null);

    private static final int KEPT_FOR_EACH_SEAT = 3;

    Trail {
        answers = List.copyOf(answers);
    }

    /**
     * One answer.
     *
     * @param id its seat's revision just after it
     * @param input how many inputs came before it
     * @param line how many lines of the chronicle came before it
     * @param seen how many of those its seat can read
     * @param quietAt the revision of its seat at which it goes back without consent, or 0. It goes by what the seat
     *     sees, so that nobody's pass or private act makes a difference.
     * @param chained whether the seat's answer before it could go back without consent until this one
     */
    record Answered(Seat seat, long id, int input, int line, int seen, long quietAt, boolean chained) {
        Answered {
            Objects.requireNonNull(seat);
        }

        boolean quiet() {
            return quietAt != 0;
        }

        private Answered quietAt(long revision) {
            return new Answered(seat, id, input, line, seen, revision, chained);
        }
    }

    /**
     * A request for everyone's consent.
     *
     * @param number what the table knows it by, since the id of its answer counts a seat's private changes
     * @param agreed seats by index, starting with the one that asks
     * @param lines for each seat, how many of the lines that it can read would stay
     */
    record Vote(long number, long answer, List<Integer> agreed, List<Integer> lines) {
        Vote {
            agreed = List.copyOf(agreed);
            lines = List.copyOf(lines);
        }

        int seat() {
            return agreed.get(0);
        }

        Vote with(int consenting) {
            return new Vote(
                    number,
                    answer,
                    Stream.concat(agreed.stream(), Stream.of(consenting))
                            .distinct()
                            .toList(),
                    lines);
        }
    }

    /** Throws {@link IllegalArgumentException} if its request is not one that these seats could have made. */
    void check(List<Chair> seats) {
        if (vote == null) return;
        boolean seated = !vote.agreed().isEmpty() && vote.seat() >= 0 && vote.seat() < seats.size();
        if (!seated
                || vote.lines().size() != seats.size()
                || find(seats.get(vote.seat()).seat(), vote.answer()).isEmpty())
            throw new IllegalArgumentException("The request to undo is damaged");
    }

    Optional<Answered> last(Seat seat) {
        return answers.stream().filter(answer -> answer.seat().equals(seat)).reduce((earlier, later) -> later);
    }

    Optional<Answered> find(Seat seat, long id) {
        return answers.stream()
                .filter(answer -> answer.seat().equals(seat) && answer.id() == id)
                .findFirst();
    }

    Trail with(@Nullable Vote next) {
        return new Trail(inputs, answers, next);
    }

    /** With an answer that is about to be stored as the next input, and that led from one position to another. */
    Trail answered(Seat seat, Position before, Position reached) {
        List<Answered> all = new ArrayList<>(answers);
        List<Answered> own =
                answers.stream().filter(answer -> answer.seat().equals(seat)).toList();
        if (own.size() == KEPT_FOR_EACH_SEAT) all.remove(own.get(0));
        long revision = reached.mark(seat).revision();
        boolean chained = last(seat).filter(Answered::quiet).isPresent();
        all.add(new Answered(
                seat,
                revision,
                inputs,
                before.pause().chronicle().size(),
                before.mark(seat).lines(),
                reached.match().revealed() ? 0 : revision,
                chained));
        return new Trail(inputs, all, vote);
    }

    /** Before an answer is taken back to this position. The one before it may be as quiet as it once was. */
    Trail without(Answered undone, Position reached) {
        Trail kept = new Trail(
                inputs,
                answers.stream()
                        .filter(answer -> answer.input() < undone.input())
                        .toList(),
                null);
        Answered before = kept.last(undone.seat()).orElse(null);
        if (before == null || !undone.quiet() || !undone.chained()) return kept;
        long revision = reached.mark(undone.seat()).revision();
        return kept.keeping(answer -> Optional.of(answer.equals(before) ? answer.quietAt(revision) : answer));
    }

    /** Once a change is stored. Nothing goes back past a rewind or into other bundles, or after the key is out. */
    Trail after(Position.Change change, boolean barrier, List<Chair> seats) {
        Position at = change.position();
        int count = inputs
                - change.progress().dropped()
                + change.progress().inputs().size();
        if (barrier || at.pause().over()) return new Trail(count, List.of(), null);
        Trail next = new Trail(count, answers, vote)
                .keeping(answer -> Optional.of(answer)
                        .filter(it -> at.shows(it.seat()))
                        .map(it ->
                                it.quiet() && it.quietAt() != at.mark(it.seat()).revision() ? it.quietAt(0) : it));
        boolean stands = vote != null
                && next.find(seats.get(vote.seat()).seat(), vote.answer()).isPresent();
        return stands ? next : next.with(null);
    }

    /** A seat's next player takes back nothing of the last one's, and no earlier consent speaks for them. */
    Trail forgetting(@Nullable String faction) {
        return with(null)
                .keeping(answer ->
                        Optional.of(answer).filter(it -> !it.seat().id().equals(faction)));
    }

    private Trail keeping(Function<Answered, Optional<Answered>> change) {
        return new Trail(
                inputs, answers.stream().map(change).flatMap(Optional::stream).toList(), vote);
    }
}
