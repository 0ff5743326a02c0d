package org.sietch.testkit.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.sim.Raffle.AMOUNT;
import static org.sietch.testkit.sim.Raffle.TITLE;

import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.api.bots.Manners;
import org.sietch.kernel.Line;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.plugin.Bot;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Prompt;
import org.sietch.kernel.prompt.SeatView;

class RandomBotTest {
    private static final Seat RED = new Seat("red");

    private record View(Optional<Prompt> prompt, List<Draft> anytime) implements SeatView {
        @Override
        public Seat seat() {
            return RED;
        }

        @Override
        public Table table() {
            return (Table) Proxy.newProxyInstance(
                    Table.class.getClassLoader(), new Class<?>[] {Table.class}, (table, method, arguments) -> {
                        if (arguments != null && Manners.ALL.equals(arguments[0])) return List.of();
                        throw new AssertionError("The random bot knows no rule but the manners");
                    });
        }

        @Override
        public List<Line> chronicle() {
            return List.of();
        }
    }

    private static List<Draft> drafts(Action... actions) {
        return Stream.of(actions).map(action -> new Draft(RED, "event", action)).toList();
    }

    private static View asking(Action... actions) {
        return new View(Optional.of(new Prompt("event", TITLE, null, drafts(actions))), List.of());
    }

    private static List<Draft> thousandDecisions(Bot bot, SeatView view) {
        RandomGenerator random = new SplittableRandom(1);
        return Stream.generate(() -> bot.decide(view, random))
                .limit(1000)
                .flatMap(Optional::stream)
                .toList();
    }

    @Test
    void itPrefersAPowerThatHasNotBeenSeen() {
        View view = asking(
                Action.of("old").creditedTo(new Power("old", "R-1", RED)),
                Action.of("new").creditedTo(new Power("new", "R-2", RED)));

        assertThat(thousandDecisions(new RandomBot("old"::equals), view))
                .hasSize(1000)
                .filteredOn(draft -> draft.type().equals("new"))
                .hasSizeBetween(700, 900);
    }

    @Test
    void itsNumbersAreMostlySmallButReachAcrossTheRange() {
        List<Integer> bids =
                thousandDecisions(
                                new RandomBot(), asking(Action.of("bid").field(AMOUNT, soFar -> Choice.number(1, 999))))
                        .stream()
                        .map(draft -> draft.answer().get(AMOUNT))
                        .toList();

        assertThat(bids).filteredOn(bid -> bid <= 5).hasSizeGreaterThan(850);
        assertThat(bids).anyMatch(bid -> bid > 500);
    }

    @Test
    void unaskedItSendsSomethingOnlyNowAndThen() {
        assertThat(thousandDecisions(new RandomBot(), new View(Optional.empty(), drafts(Action.of("tip")))))
                .hasSizeBetween(30, 150);
    }
}
