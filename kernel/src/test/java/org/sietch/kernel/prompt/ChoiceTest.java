package org.sietch.kernel.prompt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sietch.kernel.prompt.Refusal.Kind.ILLEGAL;
import static org.sietch.kernel.prompt.Refusal.Kind.MALFORMED;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;

class ChoiceTest {
    private static final Piece A = new Piece("card", "a");
    private static final Piece B = new Piece("card", "b");
    private static final List<Option<Piece>> B_CLOSED =
            List.of(Option.of(A), Option.of(B).closedIf(Optional.of(Text.quote("why"))));

    private static void assertRefused(Choice<?> choice, Object json, Refusal.Kind kind) {
        assertThatThrownBy(() -> choice.read("field", json))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.kind()).isEqualTo(kind));
    }

    @Test
    void everySampleAndPresetIsAccepted() {
        List<Choice<?>> choices = List.of(
                Choice.among(B_CLOSED),
                Choice.someOf(List.of(A, A, B), 1, 9),
                new SomeOf<>(B_CLOSED, 0, 2),
                Choice.number(-1, 4),
                Choice.allocation(List.of(A, B), piece -> piece.equals(A) ? 1 : 3, 2, 9),
                Choice.words(2, 5));
        RandomGenerator random = new SplittableRandom(1);
        for (Choice<?> choice : choices) {
            choice.preset()
                    .ifPresent(
                            preset -> assertThat(choice.read("field", preset)).isNotNull());
            for (int i = 0; i < 50; i++)
                assertThat(choice.read("field", choice.sample(random))).isNotNull();
        }
    }

    @Test
    void aClosedOptionSaysWhy() {
        assertThatThrownBy(() -> Choice.among(B_CLOSED).read("field", "b"))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.reason()).isEqualTo(Text.quote("why")));
    }

    @Test
    void eachCopyCanBeChosenOnce() {
        SomeOf<Piece> choice = Choice.someOf(List.of(A, B, A), 1, 2);

        assertThat(choice.read("field", List.of("a#2", "a"))).containsExactly(A, A);
        assertRefused(choice, List.of("b", "b"), ILLEGAL);
        assertRefused(choice, List.of("a", "a#2", "b"), ILLEGAL);
        assertRefused(choice, "a", MALFORMED);
    }

    @Test
    void anAllocationBoundsEachSlotAndItsTotal() {
        Allocation<Piece> choice = Choice.allocation(List.of(A, B), piece -> 2, 1, 3);

        assertThat(choice.read("field", Map.of("a", 0, "b", 2))).isEqualTo(Map.of(B, 2));
        for (Object json :
                List.of(Map.of(), Map.of("a", 3), Map.of("a", 2, "b", 2), Map.of("a", 2, "b", -1), Map.of("c", 1)))
            assertRefused(choice, json, ILLEGAL);
        assertRefused(choice, Map.of("a", "1"), MALFORMED);
    }

    @Test
    void wordsMustSurviveStorage() {
        assertThat(Choice.words(1, 5).read("field", " hi ")).isEqualTo("hi");
        assertRefused(Choice.words(1, 5), "   ", ILLEGAL);
        assertRefused(Choice.words(1, 5), "a\uD800", MALFORMED);
    }

    @Test
    void aLaterFieldDependsOnEarlierOnes() {
        Field<Integer> total = Field.named("total");
        Field<Integer> part = Field.named("part");
        Draft form = new Draft(
                new Seat("red"),
                "event",
                Action.of("split")
                        .field(total, soFar -> Choice.number(0, 5))
                        .fieldIf(soFar -> soFar.get(total) > 0, part, soFar -> Choice.number(0, soFar.get(total)))
                        .priced(answer -> 2 * answer.get(total)));

        assertThat(form.with(0).complete()).isTrue();
        assertThat(form.with(3).choice()).isEqualTo(Choice.number(0, 3));
        assertThat(form.with(3).with(1).price()).hasValue(6);
        assertThatThrownBy(() -> form.withExactly(Map.of("total", 0, "part", 0)))
                .isInstanceOf(Refusal.class);
    }
}
