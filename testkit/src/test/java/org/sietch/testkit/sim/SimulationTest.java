package org.sietch.testkit.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;
import static org.sietch.testkit.sim.Raffle.TITLE;
import static org.sietch.testkit.sim.Raffle.TURNS;
import static org.sietch.testkit.sim.Raffle.plan;
import static org.sietch.testkit.sim.Raffle.sound;
import static org.sietch.testkit.sim.Raffle.withStep;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.plugin.Bot;
import org.sietch.kernel.prompt.Action;

class SimulationTest {
    private static Report run(Library library, Plan.Builder plan) {
        return Simulation.run(library, plan.build());
    }

    private static List<String> failures(Library library) {
        return run(library, plan().bots(List.of("other")).audit(true)).failures().stream()
                .map(Report.Failure::message)
                .toList();
    }

    @Test
    void aReportAddsUpItsGames() {
        Report report =
                run(sound(), plan().games(40).modules(List.of("all")).factions(List.of("red", "green", "blue")));

        assertThat(report.finished()).isEqualTo(40);
        assertThat(report.windows()).isEqualTo(40 * TURNS);
        assertThat(report.decisions()).isGreaterThan(40 * TURNS * 4);
        assertThat(report.meanTurns()).isEqualTo(TURNS);
        assertThat(report.winsByFaction()).containsOnlyKeys("red", "green", "blue");
        assertThat(report.winsByLevel()).isEqualTo(Map.of("random", 40));
        assertThat(report.powersUsed()).containsOnlyKeys("tip");
        assertThat(report.powersUnused()).containsExactly("extra.idle");
        assertThat(report.unmet()).isEmpty();
    }

    @Test
    void aReportNamesThePairsThatNeverMet() {
        Report few = run(sound(), plan().seats(2).factions(List.of("red")).games(30));

        assertThat(few.unmet()).contains("blue+green").noneMatch(pair -> pair.contains("red") || pair.contains("base"));
        assertThat(run(sound(), plan().seats(2).games(60)).unmet()).isEmpty();
    }

    @Test
    void theDigestDependsOnTheSeedAndNotOnThreadsOrTheAudit() {
        String digest = run(sound(), plan().games(30)).digest();

        assertThat(run(sound(), plan().games(30).threads(3)).digest()).isEqualTo(digest);
        assertThat(run(sound(), plan().games(30).audit(true)).digest()).isEqualTo(digest);
        assertThat(run(sound(), plan().games(30).seed(2)).digest()).isNotEqualTo(digest);
    }

    @Test
    void levelsRotateSoThatEachPlaysEveryFactionEqually() {
        Map<Seat, Integer> games = new HashMap<>();
        Bot counting = (view, random) -> {
            boolean first = view.table().turn() == 1
                    && view.prompt().flatMap(prompt -> prompt.action("bid")).isPresent();
            if (first) games.merge(view.seat(), 1, Integer::sum);
            return view.prompt().map(prompt -> prompt.actions().get(0).sampled(random));
        };
        run(
                Library.of(new Raffle(rules -> {}, counting)),
                plan().games(9).factions(List.of("red", "green", "blue")).bots(List.of("other", "random", "random")));

        assertThat(games.values()).containsExactly(3, 3, 3);
    }

    @Test
    void aFailureCarriesTheCommandThatRepeatsIt() {
        Library sometimes = withStep(game -> {
            if (game.random(12) == 0) throw new IllegalStateException("Unlucky " + game.random(1_000_000));
        });
        Report report = run(sometimes, plan().games(20).threads(2).bots(List.of("random", "other")));
        Report.Failure failure = report.failures().get(report.failures().size() - 1);
        String seed = failure.command().substring(failure.command().lastIndexOf(' ') + 1);

        assertThat(report.finished()).isEqualTo(20 - report.failures().size()).isPositive();
        assertThat(failure.command())
                .startsWith(
                        "sietch simulate --profile raffle --rules advanced --seats 3 --bots random,other --games 1 --seed ");
        assertThat(run(sometimes, plan().bots(List.of("random", "other")).seed(Long.parseLong(seed)))
                        .failures())
                .extracting(Report.Failure::message)
                .containsExactly(failure.message());
    }

    @Test
    void aPlanThatCannotBePlayedIsRefusedInWords() {
        Map<Plan.Builder, String> wrong = Map.of(
                Plan.of("chess"), "There is no profile chess",
                plan().seats(9), "takes 2 to 4 seats",
                plan().bots(List.of("genius")), "There is no bot level genius",
                plan().factions(List.of("pink")), "has no faction pink",
                plan().seats(2).factions(List.of("red", "green", "blue")), "do not fit",
                plan().modules(List.of("rain")), "has no module rain",
                plan().games(0), "at least 1 game",
                plan().games(Integer.MAX_VALUE), "at most 1000000 games",
                plan().threads(5_000), "at most 1024 threads");

        wrong.forEach((plan, words) -> assertThatThrownBy(() -> run(sound(), plan))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(words));
    }

    @Test
    void aBotThatAnswersIllegallyOrNotAtAllFailsAnAuditedGame() {
        Bot greedy = (view, random) ->
                view.prompt().map(prompt -> prompt.actions().get(0).with(99));
        Bot silent = (view, random) -> Optional.empty();

        assertThat(failures(Library.of(new Raffle(rules -> {}, greedy))))
                .singleElement(STRING)
                .contains("gave an illegal answer", "not 99");
        assertThat(failures(Library.of(new Raffle(rules -> {}, silent))))
                .singleElement(STRING)
                .contains("gave no answer");
    }

    @Test
    void withoutAnAuditARandomAnswerStandsInAndIsReported() {
        Bot greedy = (view, random) ->
                view.prompt().map(prompt -> prompt.actions().get(0).with(99));
        Bot silent = (view, random) -> Optional.empty();
        Bot broken = (view, random) -> {
            throw new IllegalStateException("no idea");
        };
        Map.of(greedy, "gave an illegal answer", silent, "gave no answer", broken, "no idea")
                .forEach((bot, words) -> {
                    Report report = run(
                            Library.of(new Raffle(rules -> {}, bot)),
                            plan().games(2).bots(List.of("other")));

                    assertThat(report.finished()).isEqualTo(2);
                    assertThat(report.fallbacks()).hasSize(2).allSatisfy(fallback -> {
                        assertThat(fallback.message()).contains("The other bot", words, "in turn");
                        assertThat(fallback.command()).contains("--games 1 --seed");
                    });
                });
    }

    @Test
    void aBotIsConsultedWhenItIsToldSomethingInPrivate() {
        Seat told = new Seat("red");
        List<Seat> consulted = new ArrayList<>();
        Bot listener = (view, random) -> {
            if (view.prompt().isEmpty()) consulted.add(view.seat());
            return view.prompt().map(prompt -> prompt.actions().get(0).sampled(random));
        };
        Feature whisper = rules -> rules.rule("whisper").atStartOf("sale", game -> {
            game.tell(Audience.of(told), TITLE);
            game.ask(new Seat("green"), TITLE, () -> List.of(Action.pass()));
        });
        run(
                Library.of(new Raffle(whisper, listener)),
                plan().factions(List.of("red", "green")).bots(List.of("other")));

        assertThat(consulted).containsExactly(told, told, told);
    }

    @Test
    void endlessRulesFailTheirGame() {
        Library asking = withStep(game -> game.untilReady(game::seats, TITLE, seat -> List.of(Action.pass())));
        Library busy = withStep(game -> {
            while (game.turn() > 0) game.expire(Lifetime.PHASE);
        });

        assertThat(failures(asking)).singleElement(STRING).contains("The phase has not ended");
        assertThat(failures(busy)).singleElement(STRING).contains("without waiting for anyone");
    }

    @Test
    void aRunGivesUpAfterThreeStuckGames() {
        Semaphore never = new Semaphore(0);
        Library stuck = withStep(game -> never.acquireUninterruptibly());
        try {
            Report report = run(stuck, plan().games(400).threads(1).patience(Duration.ofMillis(100)));

            assertThat(report.failures()).extracting(Report.Failure::game).containsExactly(0, 1, 2);
            assertThat(report.finished()).isZero();
        } finally {
            never.release(Integer.MAX_VALUE);
        }
    }

    @Test
    void aBareLoopIsAbandonedAndTheOtherGamesAreStillPlayed() {
        AtomicBoolean first = new AtomicBoolean(true);
        AtomicBoolean released = new AtomicBoolean();
        Library looping = withStep(game -> {
            if (!first.getAndSet(false)) return;
            while (!released.get()) Thread.onSpinWait();
        });
        try {
            Report report = run(looping, plan().games(3).patience(Duration.ofSeconds(2)));

            assertThat(report.failures()).first().satisfies(failure -> {
                assertThat(failure.game()).isZero();
                assertThat(failure.message()).contains("stuck");
            });
            assertThat(report.finished()).isPositive();
        } finally {
            released.set(true);
        }
    }
}
