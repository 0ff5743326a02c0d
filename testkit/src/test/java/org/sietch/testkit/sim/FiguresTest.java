package org.sietch.testkit.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Victory;
import org.sietch.kernel.Seat;

class FiguresTest {
    @Test
    void aShareHasWilsonsInterval() {
        Share half = Share.counted(50, 100);

        assertThat(half.low()).isCloseTo(0.4038, within(1e-4));
        assertThat(half.high()).isCloseTo(0.5962, within(1e-4));
        assertThat(Share.counted(0, 10).high()).isCloseTo(0.2775, within(1e-4));
        assertThat(Share.counted(0, 0)).isEqualTo(new Share(0, 0, 1));
    }

    @Test
    void aPercentileIsNeverUnderstated() {
        Stopwatch time = new Stopwatch();
        for (int millis = 1; millis <= 1000; millis++) time.add(millis * 1_000_000L);

        assertThat(time.timing().medianMillis()).isBetween(500.0, 625.0);
        assertThat(time.timing().p99Millis()).isBetween(990.0, 1000.0);
        assertThat(time.timing().longestMillis()).isEqualTo(1000);
    }

    @Test
    void alliesOfTwoLevelsShareAWin() {
        Balance balance = new Balance();
        balance.add(game(Victory.Rank.STRONGHOLDS, "red", "green"));
        balance.add(game(Victory.Rank.DEFAULT, "red", "blue"));
        balance.add(game(Victory.Rank.USURP, "green"));

        assertThat(balance.winsByLevel).isEqualTo(Map.of("high", 3, "low", 2));
        assertThat(balance.gamesByWinningLevel).isEqualTo(Map.of("mixed", 1, "high", 1, "low", 1));
        assertThat(balance.levelShares().get("high")).isEqualTo(Share.of(0.6, 25 / 9.0));
        assertThat(balance.factionShares().get("red")).isEqualTo(Share.counted(2, 3));
        assertThat(balance.lastTurnDefaults()).isEqualTo(Share.counted(1, 3));
    }

    private static Trial.Result game(Victory.Rank ending, String... winners) {
        Map<Seat, String> levels = Map.of(new Seat("red"), "high", new Seat("green"), "low", new Seat("blue"), "high");
        List<Seat> seats = Stream.of(winners).map(Seat::new).toList();
        return new Trial.Result(
                0,
                0,
                0,
                5,
                levels,
                List.of(),
                seats,
                Optional.of(ending),
                Map.of(),
                List.of(),
                Map.of(),
                List.of(),
                "",
                0);
    }
}
