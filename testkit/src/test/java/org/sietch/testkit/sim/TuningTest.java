package org.sietch.testkit.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sietch.testkit.sim.Raffle.plan;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Tunable;
import org.sietch.kernel.Outcome;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.SeatView;

class TuningTest {
    /** It names its weight. */
    private record Bidder(double bid) implements Tunable {
        @Override
        public Optional<Draft> decide(SeatView view, RandomGenerator random) {
            return view.prompt().map(prompt -> {
                Draft form = prompt.action(Action.PASS).orElse(prompt.actions().get(0));
                return form.type().equals("name-number") ? Filling.nearest(form, (int) bid) : form.sampled(random);
            });
        }

        @Override
        public SortedMap<String, Double> weights() {
            return new TreeMap<>(Map.of("bid", bid));
        }

        @Override
        public Tunable with(Map<String, Double> weights) {
            return new Bidder(weights.getOrDefault("bid", bid));
        }
    }

    /** The number nearest to 40 wins at once. */
    private static final Feature GUESSING = rules -> rules.rule("guess").atStartOf("sale", game -> {
        Answer nearest = game
                .askAll(
                        game.seats(),
                        Raffle.TITLE,
                        seat -> List.of(Action.of("name-number").field(Raffle.AMOUNT, soFar -> Choice.number(0, 999))))
                .stream()
                .min(Comparator.comparingInt(answer -> Math.abs(answer.get(Raffle.AMOUNT) - 40)))
                .orElseThrow();
        game.end(new Outcome(List.of(nearest.seat()), Raffle.TITLE));
    });

    private static double tuned(double start, int threads) {
        Library library = Library.of(new Raffle(GUESSING, new Bidder(1)));
        Plan plan = plan().bots(List.of("other")).games(150).threads(threads).build();
        return Tuning.run(library, "other", Map.of("bid", start), List.of(plan), 12, round -> {})
                .get("bid");
    }

    @Test
    void aWeightMovesToWhatWinsFromEitherSide() {
        assertThat(tuned(10, 2)).isBetween(30.0, 50.0);
        assertThat(tuned(150, 2)).isBetween(30.0, 50.0);
    }

    @Test
    void theResultDoesNotDependOnTheThreads() {
        assertThat(tuned(10, 1)).isEqualTo(tuned(10, 3));
    }

    @Test
    void aLevelWithoutWeightsIsRefused() {
        assertThatThrownBy(() -> Tuning.run(
                        Raffle.sound(),
                        "other",
                        Map.of(),
                        List.of(plan().bots(List.of("other")).build()),
                        1,
                        round -> {}))
                .hasMessageContaining("The level other has no weights to tune");
    }
}
