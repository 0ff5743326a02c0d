package org.sietch.kernel.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.kernel.engine.Toy.BLUE;
import static org.sietch.kernel.engine.Toy.GREEN;
import static org.sietch.kernel.engine.Toy.QUICK;
import static org.sietch.kernel.engine.Toy.RED;
import static org.sietch.kernel.engine.Toy.SEATS;
import static org.sietch.kernel.engine.Toy.TITLE;
import static org.sietch.kernel.engine.Toy.assertRefused;
import static org.sietch.kernel.engine.Toy.charge;
import static org.sietch.kernel.engine.Toy.coins;
import static org.sietch.kernel.engine.Toy.paid;
import static org.sietch.kernel.engine.Toy.pass;
import static org.sietch.kernel.engine.Toy.pause;
import static org.sietch.kernel.engine.Toy.playing;
import static org.sietch.kernel.engine.Toy.window;
import static org.sietch.kernel.prompt.Refusal.Kind.ILLEGAL;
import static org.sietch.kernel.prompt.Refusal.Kind.STALE;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Routine;

class RoutineTest {
    private static final Routine PAY = new Routine(
            "pay",
            false,
            Choice.number(1, 3),
            (known, seat, prompt, limit) -> prompt.action("pay").map(form -> form.with(limit)));
    private static final Routine DECLINE =
            new Routine("decline", true, null, (known, seat, prompt, limit) -> prompt.action(Action.PASS));

    private static Toy playing(Consumer<Game> phase) {
        return Toy.playing(phase).with(rules -> {
            rules.register(Routine.ALL, PAY);
            rules.register(Routine.ALL, DECLINE);
        });
    }

    private static Input payUpTo(int limit) {
        return new Input(
                GREEN, "orders-0", "routine-order", Map.of("routine", "pay", "until", "phase", "limit", limit));
    }

    private static Input usual(Seat seat, int serial, String until) {
        return new Input(seat, "orders-" + serial, "usual-orders", Map.of("until", until));
    }

    @Test
    void aRoutineAnswersWithItsLimitAndIsStoredAsAnOrdinaryAnswer() {
        Toy toy = playing(game -> SEATS.forEach(seat -> charge(game, seat)));
        Match open = toy.start();
        Match ordered = open.apply(payUpTo(2));
        Match after = paid(toy.load(ordered), RED, 1);

        assertThat(ordered.view(RED)).isEqualTo(open.view(RED));
        assertThat(ordered.view(GREEN)).contains("{\"routine\":\"pay\",\"limit\":2,\"until\":\"phase\"}");
        assertThat(coins(after, GREEN)).isEqualTo(3);
        assertThat(after.accepted()).extracting(Input::seat).containsExactly(RED, GREEN);
        assertRefused(open, payUpTo(4), ILLEGAL);
        assertRefused(ordered, payUpTo(2), STALE);
    }

    @Test
    void oneActionGivesOrWithdrawsTheUsualOrders() {
        Match open = playing(game -> {
                    charge(game, RED);
                    window(game, QUICK);
                    pause(game, GREEN);
                    charge(game, GREEN);
                })
                .start();
        Match ordered = open.apply(usual(GREEN, 0, "game"));
        Match withdrawn = ordered.apply(usual(GREEN, 1, "never"));

        Match after = pass(paid(ordered, RED, 1), RED, BLUE);

        assertThat(after.pause().prompt(GREEN).orElseThrow().action("pay")).isPresent();
        assertThat(paid(withdrawn, RED, 1).pause().pending()).contains(GREEN);
    }

    @Test
    void anotherSeatsRoutineRevealsItsOrderButItsPassInAWindowDoesNot() {
        Match asked = playing(game -> SEATS.forEach(seat -> charge(game, seat))).start();
        Match offered = playing(game -> {
                    charge(game, RED);
                    window(game, QUICK);
                })
                .start();

        assertThat(paid(asked, RED, 1).revealed()).isFalse();
        assertThat(paid(asked.apply(payUpTo(2)), RED, 1).revealed()).isTrue();
        assertThat(paid(offered.apply(usual(GREEN, 0, "game")), RED, 1).revealed())
                .isFalse();
    }

    @Test
    void aRoutineThatMeetsItsOwnQuestionAgainAndAgainIsStopped() {
        Match open = playing(game -> game.untilReady(() -> List.of(GREEN), TITLE, seat -> List.of(Action.pass())))
                .start();

        assertThat(open.apply(usual(GREEN, 0, "game")).pause().pending()).containsExactly(GREEN);
    }
}
