package org.sietch.kernel.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sietch.kernel.engine.Toy.BANK;
import static org.sietch.kernel.engine.Toy.COIN;
import static org.sietch.kernel.engine.Toy.DECK;
import static org.sietch.kernel.engine.Toy.GREEN;
import static org.sietch.kernel.engine.Toy.RED;
import static org.sietch.kernel.engine.Toy.assertRefused;
import static org.sietch.kernel.engine.Toy.card;
import static org.sietch.kernel.engine.Toy.charge;
import static org.sietch.kernel.engine.Toy.coins;
import static org.sietch.kernel.engine.Toy.hand;
import static org.sietch.kernel.engine.Toy.paid;
import static org.sietch.kernel.engine.Toy.pass;
import static org.sietch.kernel.engine.Toy.pause;
import static org.sietch.kernel.engine.Toy.payment;
import static org.sietch.kernel.engine.Toy.phase;
import static org.sietch.kernel.engine.Toy.said;
import static org.sietch.kernel.engine.Toy.say;
import static org.sietch.kernel.prompt.Refusal.Kind.STALE;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Game;
import org.sietch.kernel.prompt.Input;

class UndoTest {
    private static final Toy PAYMENTS = Toy.playing(game -> {
        say(game, "red paid " + charge(game, RED));
        say(game, "green paid " + charge(game, GREEN));
    });

    private static List<Input> unread() {
        throw new AssertionError("The history is not needed within a phase");
    }

    @Test
    void anUndoDropsAnswersAndRenewsEveryEvent() {
        Match start = PAYMENTS.start();
        Match back = paid(start, RED, 2).undo(1, UndoTest::unread);

        assertThat(coins(back, RED)).isEqualTo(5);
        assertThat(said(back)).isEmpty();
        assertRefused(back, payment(start, RED, 2), STALE);
        assertRefused(PAYMENTS.load(back), payment(start, RED, 2), STALE);
        assertRefused(paid(back, RED, 1).undo(1, UndoTest::unread), payment(back, RED, 1), STALE);
    }

    @Test
    void theRecordReadsAsIfTheGameHadGoneStraightThrough() {
        Match straight = paid(PAYMENTS.start(), RED, 3);
        Match again = paid(paid(PAYMENTS.start(), RED, 2).undo(1, UndoTest::unread), RED, 3);

        assertThat(again.accepted()).isEqualTo(straight.accepted());
        assertThat(PAYMENTS.load(again).pause().digest())
                .isEqualTo(straight.pause().digest());
    }

    @Test
    void anUndoReachesIntoAnEarlierPhase() {
        Match first = paid(PAYMENTS.start(), RED, 2);
        Match second = paid(first, GREEN, 4);
        List<Input> history = List.of(first.accepted().get(0), second.accepted().get(0));
        assertThat(phase(second)).isEqualTo("rest");

        Match back = PAYMENTS.load(second.undo(1, () -> history));

        assertThat(back.pause().digest()).isEqualTo(first.pause().digest());
        assertThat(said(paid(back, GREEN, 1))).containsExactly("red paid 2", "green paid 1");
    }

    @Test
    void anUndoIsRefusedIfTheHistoryTellsAnotherGame() {
        Match second = paid(paid(PAYMENTS.start(), RED, 2), GREEN, 4);
        List<Input> other =
                List.of(payment(PAYMENTS.start(), RED, 3), second.accepted().get(0));

        assertThatThrownBy(() -> second.undo(1, () -> other)).hasMessageContaining("disagrees with its chronicle");
    }

    @Test
    void chanceAndASeenSecretAreRevelations() {
        assertThat(reveals(game -> game.random(6))).isTrue();
        assertThat(reveals(game -> game.shuffle(DECK))).isTrue();
        assertThat(reveals(game -> game.move(card("c0"), DECK, hand(RED)))).isTrue();
        assertThat(reveals(game -> game.show(card("red"), hand(RED), Audience.of(GREEN))))
                .isTrue();
    }

    @Test
    void aPaymentOrAHiddenCardIsNone() {
        assertThat(reveals(game -> game.transfer(COIN, 1, hand(RED), BANK))).isFalse();
        assertThat(reveals(game -> game.move(card("red"), hand(RED), DECK))).isFalse();
    }

    private static boolean reveals(Consumer<Game> effect) {
        Toy toy = Toy.playing(game -> {
            game.random(2);
            pause(game, RED);
            effect.accept(game);
        });
        return pass(toy.start(), RED).revealed();
    }
}
