package org.sietch.kernel.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sietch.kernel.engine.Toy.BANK;
import static org.sietch.kernel.engine.Toy.BLUE;
import static org.sietch.kernel.engine.Toy.COIN;
import static org.sietch.kernel.engine.Toy.GREEN;
import static org.sietch.kernel.engine.Toy.RED;
import static org.sietch.kernel.engine.Toy.SEATS;
import static org.sietch.kernel.engine.Toy.TITLE;
import static org.sietch.kernel.engine.Toy.charge;
import static org.sietch.kernel.engine.Toy.coins;
import static org.sietch.kernel.engine.Toy.hand;
import static org.sietch.kernel.engine.Toy.paid;
import static org.sietch.kernel.engine.Toy.pass;
import static org.sietch.kernel.engine.Toy.pause;
import static org.sietch.kernel.engine.Toy.phase;
import static org.sietch.kernel.engine.Toy.said;
import static org.sietch.kernel.engine.Toy.say;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Query;

class FailureTest {
    @Test
    void aFinallyBlockChangesNothingWhileTheGameWaits() {
        Match waiting = Toy.playing(game -> {
                    try {
                        pause(game, RED);
                    } finally {
                        game.transfer(COIN, 1, BANK, hand(RED));
                    }
                })
                .start();

        assertThat(coins(waiting, RED)).isEqualTo(5);
        assertThat(coins(pass(waiting, RED), RED)).isEqualTo(6);
    }

    @Test
    void aRuleThatCatchesEverythingStillWaits() {
        Match waiting = Toy.playing(game -> {
                    for (Runnable step :
                            List.<Runnable>of(() -> pause(game, RED), () -> say(game, "on"), () -> pause(game, BLUE))) {
                        try {
                            step.run();
                        } catch (Throwable swallowed) {
                            // The fault under test.
                        }
                    }
                })
                .start();

        assertThat(waiting.pause().pending()).containsExactly(RED);
        assertThat(said(waiting)).isEmpty();
        assertThat(said(pass(waiting, RED))).containsExactly("on");
    }

    @Test
    void aPowerThatThrowsIsNamedAndTheMatchGoesOn() {
        Event<Integer> paid = Event.named("paid");
        Match match = Toy.playing(game -> game.fire(paid, charge(game, RED)))
                .with(
                        GREEN,
                        rules -> rules.power("green.tax", "TAX-1")
                                .on(paid, (game, amount) -> game.transfer(COIN, amount, hand(RED), hand(GREEN))))
                .start();

        assertThatThrownBy(() -> paid(match, RED, 3))
                .isInstanceOf(GameFailure.class)
                .hasMessageContainingAll("turn 1", "phase first", "green.tax", "Cannot take 3")
                .hasNoCause();
        assertThat(coins(paid(match, RED, 2), RED)).isEqualTo(1);
    }

    @Test
    void theStepBudgetStopsARunawayRuleEvenPastItsCatch() {
        Toy toy = Toy.playing(game -> {
            while (game.turn() == 1) {
                try {
                    game.shuffle(hand(RED));
                } catch (RuntimeException swallowed) {
                    // The fault under test.
                }
            }
        });

        assertThatThrownBy(toy::start)
                .isInstanceOf(GameFailure.class)
                .hasMessageContaining("without waiting for anyone");
    }

    @Test
    void theStepBudgetStartsAfreshAfterEachAnswer() {
        Match match = Toy.playing(game -> {
                    for (Seat seat : SEATS) {
                        for (int i = 0; i < 150_000; i++) game.expire(Lifetime.PHASE);
                        pause(game, seat);
                    }
                })
                .start();

        assertThat(phase(pass(match, RED, GREEN, BLUE))).isEqualTo("rest");
    }

    @Test
    void endlessRecursionIsAFailureOfTheGame() {
        Query<String, Integer> depth = Query.named("depth", 0);
        Toy toy = Toy.playing(game -> game.query(depth, ""))
                .with(rules ->
                        rules.rule("loop").modify(depth, (table, context, value) -> table.query(depth, context)));

        assertThatThrownBy(toy::start).isInstanceOf(GameFailure.class).hasMessageContaining("StackOverflowError");
    }

    @Test
    void aQuestionWithNoAnswerIsAFailureAndNotAStall() {
        assertThatThrownBy(Toy.playing(game -> game.ask(RED, TITLE, List::of))::start)
                .isInstanceOf(GameFailure.class)
                .hasMessageContaining("has no action");
    }
}
