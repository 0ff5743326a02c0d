package org.sietch.kernel.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.kernel.engine.Toy.BLUE;
import static org.sietch.kernel.engine.Toy.GREEN;
import static org.sietch.kernel.engine.Toy.QUICK;
import static org.sietch.kernel.engine.Toy.RED;
import static org.sietch.kernel.engine.Toy.SEATS;
import static org.sietch.kernel.engine.Toy.SLOW;
import static org.sietch.kernel.engine.Toy.TITLE;
import static org.sietch.kernel.engine.Toy.answer;
import static org.sietch.kernel.engine.Toy.assertRefused;
import static org.sietch.kernel.engine.Toy.card;
import static org.sietch.kernel.engine.Toy.hand;
import static org.sietch.kernel.engine.Toy.pass;
import static org.sietch.kernel.engine.Toy.phase;
import static org.sietch.kernel.engine.Toy.said;
import static org.sietch.kernel.engine.Toy.say;
import static org.sietch.kernel.engine.Toy.send;
import static org.sietch.kernel.engine.Toy.window;
import static org.sietch.kernel.prompt.Refusal.Kind.ILLEGAL;
import static org.sietch.kernel.prompt.Refusal.Kind.STALE;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Window;
import org.sietch.kernel.prompt.WindowKind;

class WindowTest {
    private static Toy windows(WindowKind... kinds) {
        return Toy.playing(game -> {
            for (WindowKind kind : kinds)
                say(game, window(game, kind).map(answer -> answer.seat().id()).orElse("nobody"));
        });
    }

    private static Input order(Seat seat, int serial, WindowKind kind, String until) {
        return new Input(seat, "orders-" + serial, "standing-order", Map.of("window", kind.id(), "until", until));
    }

    private static Match deadline(Match match) {
        return match.apply(Input.deadline(match.pause().event().orElseThrow()));
    }

    @Test
    void theFirstResponseClosesAWindow() {
        Match open = windows(SLOW).start();
        Input late = answer(open, BLUE, "object");
        Match closed = send(pass(open, RED), GREEN, "object");

        assertThat(said(closed)).containsExactly("green");
        assertRefused(closed, late, STALE);
    }

    @Test
    void aWindowWaitsForEveryPassAndAPassIsFinal() {
        Match open = windows(QUICK).start();
        Match nearly = pass(open, BLUE, RED);

        assertThat(said(nearly)).isEmpty();
        assertRefused(nearly, answer(open, RED, "object"), STALE);
        assertRefused(nearly, Input.deadline(open.pause().event().orElseThrow()), STALE);
        assertThat(said(pass(nearly, GREEN))).containsExactly("nobody");
    }

    @Test
    void nobodyIsToldWhoHasPassed() {
        Match open = windows(SLOW).start();
        Match after = pass(open, RED);

        assertThat(after.view(GREEN)).isEqualTo(open.view(GREEN));
        assertThat(after.view(null)).isEqualTo(open.view(null)).contains("\"seats\":[\"red\",\"green\",\"blue\"]");
    }

    @Test
    void respondersArePickedFromThePublicTableAlone() {
        Function<Table, List<Seat>> holders = table -> SEATS.stream()
                .filter(seat -> table.seenBy(seat).pieces(hand(seat)).contains(card("green")))
                .toList();
        Match match = Toy.playing(game -> game.window(new Window(SLOW, "topic", TITLE, holders), seat -> List.of()))
                .start();

        assertThat(phase(match)).isEqualTo("rest");
    }

    @Test
    void aTimedWindowLastsUntilItsDeadlineWhoeverHasPassed() {
        Match allPassed = pass(windows(QUICK).timed().start(), RED, GREEN, BLUE);

        assertThat(said(allPassed)).isEmpty();
        assertThat(allPassed.pause().awaitsDeadline()).isTrue();
        assertThat(said(deadline(allPassed))).containsExactly("nobody");
    }

    @Test
    void atTheDeadlineSilenceIsAPassAndAHolderIsStillAwaited() {
        Toy toy = windows(QUICK).timed();
        Match open = toy.start();
        Match held = send(open, GREEN, "hold");
        Match late = toy.load(deadline(held));

        assertThat(held.view(RED)).isEqualTo(open.view(RED));
        assertThat(late.pause().pending()).containsExactly(GREEN);
        assertRefused(late, answer(open, RED, "object"), STALE);
        assertRefused(late, Input.deadline(open.pause().event().orElseThrow()), STALE);
        assertThat(said(send(late, GREEN, "object"))).containsExactly("green");
    }

    @Test
    void aKindThatIsNotTimedAlwaysWaitsForAnswers() {
        Match open = windows(SLOW).timed().start();

        assertThat(open.pause().awaitsDeadline()).isFalse();
        assertRefused(open, answer(open, RED, "hold"), ILLEGAL);
    }

    @Test
    void aStandingOrderPassesItsKindOfWindowUnseenAndIsStoredAsAnAnswer() {
        Toy toy = windows(QUICK, SLOW, QUICK);
        Match open = toy.start();
        Match ordered = open.apply(order(GREEN, 0, QUICK, "game"));

        assertThat(ordered.accepted()).containsExactly(answer(open, GREEN, "pass"));
        assertThat(ordered.view(RED)).isEqualTo(open.view(RED));
        assertRefused(ordered, order(GREEN, 0, QUICK, "game"), STALE);

        Match slow = pass(toy.load(ordered), RED, BLUE);
        assertThat(slow.pause().pending()).containsExactly(RED, GREEN, BLUE);
        assertThat(pass(slow, RED, GREEN, BLUE).pause().pending()).containsExactly(RED, BLUE);
    }

    @Test
    void aStandingOrderEndsWithItsTimeOrWhenWithdrawn() {
        Match match = windows(QUICK)
                .start()
                .apply(order(RED, 0, QUICK, "turn"))
                .apply(order(GREEN, 0, QUICK, "game"))
                .apply(order(BLUE, 0, QUICK, "game"))
                .apply(order(BLUE, 1, QUICK, "never"));

        assertThat(phase(match)).isEqualTo("rest");
        assertThat(pass(match, RED).pause().pending()).containsExactly(RED, BLUE);
    }
}
