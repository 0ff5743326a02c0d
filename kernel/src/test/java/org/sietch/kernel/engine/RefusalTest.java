package org.sietch.kernel.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.kernel.engine.Toy.AMOUNT;
import static org.sietch.kernel.engine.Toy.BANK;
import static org.sietch.kernel.engine.Toy.BLUE;
import static org.sietch.kernel.engine.Toy.GREEN;
import static org.sietch.kernel.engine.Toy.RED;
import static org.sietch.kernel.engine.Toy.SEATS;
import static org.sietch.kernel.engine.Toy.TITLE;
import static org.sietch.kernel.engine.Toy.answer;
import static org.sietch.kernel.engine.Toy.assertRefused;
import static org.sietch.kernel.engine.Toy.charge;
import static org.sietch.kernel.engine.Toy.coins;
import static org.sietch.kernel.engine.Toy.paid;
import static org.sietch.kernel.engine.Toy.pass;
import static org.sietch.kernel.engine.Toy.pay;
import static org.sietch.kernel.engine.Toy.payment;
import static org.sietch.kernel.engine.Toy.phase;
import static org.sietch.kernel.engine.Toy.said;
import static org.sietch.kernel.engine.Toy.say;
import static org.sietch.kernel.prompt.Refusal.Kind.ILLEGAL;
import static org.sietch.kernel.prompt.Refusal.Kind.MALFORMED;
import static org.sietch.kernel.prompt.Refusal.Kind.STALE;
import static org.sietch.kernel.prompt.Refusal.Kind.WRONG_SEAT;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.sietch.kernel.Outcome;
import org.sietch.kernel.Seat;
import org.sietch.kernel.prompt.Input;

class RefusalTest {
    private final Match match = Toy.playing(game -> {
                charge(game, RED);
                charge(game, RED);
                game.end(new Outcome(List.of(RED), TITLE));
            })
            .start();
    private final String event = match.pause().event().orElseThrow();

    @Test
    void anAnswerNeedsExactlyTheKeysAndTypesOfItsForm() {
        assertRefused(match, answer(match, RED, "pay"), MALFORMED);
        assertRefused(match, new Input(RED, event, "pay", Map.of("amount", 1, "tip", 1)), MALFORMED);
        for (Object amount : List.of("1", 1.0, 1L << 40, true, List.of(1)))
            assertRefused(match, payment(match, RED, amount), MALFORMED);
    }

    @Test
    void anAnswerOutsideItsChoiceIsIllegal() {
        assertRefused(match, payment(match, RED, 0), ILLEGAL);
        assertRefused(match, payment(match, RED, 6), ILLEGAL);
        assertRefused(match, answer(match, RED, "steal"), ILLEGAL);
    }

    @Test
    void onlyTheAwaitedSeatMayAnswer() {
        assertRefused(match, new Input(GREEN, event, "pay", Map.of("amount", 1)), WRONG_SEAT);
        assertRefused(match, new Input(new Seat("stranger"), event, "pay", Map.of("amount", 1)), WRONG_SEAT);
        assertRefused(match, Input.deadline(event), STALE);
    }

    @Test
    void aRepeatIsStaleThoughTheSameQuestionIsOpenAgain() {
        Input input = payment(match, RED, 1);
        assertRefused(match.apply(input), input, STALE);
    }

    @Test
    void aFinishedGameTakesNothing() {
        Match last = paid(match, RED, 1);
        Input input = payment(last, RED, 1);
        Match over = last.apply(input);

        assertThat(over.pause().over()).isTrue();
        assertRefused(over, input, STALE);
    }

    @Test
    void anEventOfAnEarlierTurnIsStale() {
        Match first = Toy.playing(game -> charge(game, RED)).start();
        Input input = payment(first, RED, 1);
        Match nextTurn = pass(first.apply(input), RED);

        assertThat(phase(nextTurn)).isEqualTo("first");
        assertRefused(nextTurn, input, STALE);
    }

    @Test
    void sealedAnswersComeInAnyOrderAndOnlyOnce() {
        Match sealed = Toy.playing(game -> game.askAll(SEATS, TITLE, seat -> List.of(pay(game, seat, BANK)))
                        .forEach(answer -> say(game, answer.seat().id() + answer.get(AMOUNT))))
                .start();
        Input red = payment(sealed, RED, 1);
        Input blue = payment(sealed, BLUE, 3);

        assertRefused(sealed.apply(blue), blue, STALE);
        assertThat(said(paid(sealed.apply(blue).apply(red), GREEN, 2))).containsExactly("red1", "green2", "blue3");
    }

    @Test
    void inAnOpenRoundOnlyASeatsOwnAnswerMakesItsEventStale() {
        Match open = Toy.playing(game -> game.untilReady(() -> SEATS, TITLE, seat -> List.of(pay(game, seat, BANK))))
                .start();
        Input red = payment(open, RED, 1);
        Match after = paid(open, GREEN, 1).apply(red);

        assertRefused(after, red, STALE);
        assertThat(coins(paid(after, RED, 1), RED)).isEqualTo(3);
    }

    @Test
    void aDraftForgivesWhatAnActionDoesNot() {
        assertThat(match.draft(payment(match, RED, 9)))
                .contains("\"problem\"", "\"values\":{\"amount\":1}", "\"complete\":true");
    }
}
