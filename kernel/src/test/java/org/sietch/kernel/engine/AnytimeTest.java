package org.sietch.kernel.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.kernel.engine.Toy.BANK;
import static org.sietch.kernel.engine.Toy.BLUE;
import static org.sietch.kernel.engine.Toy.COIN;
import static org.sietch.kernel.engine.Toy.GREEN;
import static org.sietch.kernel.engine.Toy.RED;
import static org.sietch.kernel.engine.Toy.SLOW;
import static org.sietch.kernel.engine.Toy.TITLE;
import static org.sietch.kernel.engine.Toy.assertRefused;
import static org.sietch.kernel.engine.Toy.charge;
import static org.sietch.kernel.engine.Toy.coins;
import static org.sietch.kernel.engine.Toy.hand;
import static org.sietch.kernel.engine.Toy.paid;
import static org.sietch.kernel.engine.Toy.pass;
import static org.sietch.kernel.engine.Toy.pause;
import static org.sietch.kernel.engine.Toy.pay;
import static org.sietch.kernel.engine.Toy.payment;
import static org.sietch.kernel.engine.Toy.phase;
import static org.sietch.kernel.engine.Toy.said;
import static org.sietch.kernel.engine.Toy.say;
import static org.sietch.kernel.engine.Toy.unasked;
import static org.sietch.kernel.engine.Toy.window;
import static org.sietch.kernel.prompt.Refusal.Kind.ILLEGAL;
import static org.sietch.kernel.prompt.Refusal.Kind.LIMIT;
import static org.sietch.kernel.prompt.Refusal.Kind.STALE;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.sietch.kernel.Game;
import org.sietch.kernel.Outcome;
import org.sietch.kernel.Seat;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.SeatView;

class AnytimeTest {
    private static final Feature GIFTS = rules -> rules.rule("gift")
            .anytime((game, seat) -> Action.when(game.count(hand(seat), COIN) > 0, () -> pay(game, seat, hand(BLUE))));

    private static Match give(Match match, Seat seat, int amount) {
        return match.apply(unasked(match, seat, Map.of("amount", amount)));
    }

    @Test
    void theWaitingDecisionKeepsItsEventAndGetsNewLimits() {
        Match match = Toy.playing(game -> charge(game, RED)).with(GIFTS).start();
        Input tooMuch = payment(match, RED, 3);
        Input enough = payment(match, RED, 2);
        Match poorer = give(match, RED, 3);

        assertRefused(poorer, tooMuch, ILLEGAL);
        assertThat(coins(poorer.apply(enough), RED)).isZero();
    }

    @Test
    void aFormOfAnUnwantedTypeIsNotBuilt() {
        List<Seat> builtFor = new ArrayList<>();
        Match match = Toy.playing(game -> charge(game, RED))
                .with(GIFTS)
                .with(rules -> rules.rule("wave").anytime("wave", (game, seat) -> {
                    builtFor.add(seat);
                    return List.of(Action.of("wave"));
                }))
                .start();
        SeatView view = match.pause().seatView(GREEN);

        assertThat(view.anytime("pay"::equals)).map(Draft::type).containsExactly("pay");
        assertThat(builtFor).doesNotContain(GREEN);
        assertThat(view.anytime()).map(Draft::type).containsExactly("pay", "wave");
    }

    @Test
    void aSourceThatOfferedNothingIsAskedAgainOnceWhatItReadHasChanged() {
        Toy toy = Toy.playing(game -> {
                    game.transfer(COIN, 5, hand(GREEN), BANK);
                    pause(game, RED);
                    pause(game, RED);
                    game.transfer(COIN, 1, BANK, hand(GREEN));
                    pause(game, RED);
                    game.end(new Outcome(List.of(RED), TITLE));
                })
                .with(GIFTS);
        List<Integer> offered = new ArrayList<>();

        toy.prepare("key").play(pause -> {
            offered.add(pause.anytime(GREEN).size());
            return new Input(RED, pause.prompt(RED).orElseThrow().event(), Action.PASS, Map.of());
        });

        assertThat(offered).containsExactly(0, 0, 1);
    }

    @Test
    void aPrivateActChangesNothingThatOthersReceive() {
        Match match = Toy.playing(game -> charge(game, RED)).with(GIFTS).start();
        Input gift = unasked(match, GREEN, Map.of("amount", 1));
        Match after = match.apply(gift);

        assertThat(after.view(RED)).isEqualTo(match.view(RED));
        assertThat(after.view(null)).isEqualTo(match.view(null));
        assertThat(after.view(GREEN)).isNotEqualTo(match.view(GREEN));
        assertRefused(after, gift, STALE);
    }

    @Test
    void aNestedQuestionSurvivesAReloadAndAllowsNoFurtherAnytimeAction() {
        Toy toy = Toy.playing(game -> charge(game, RED))
                .with(rules -> rules.rule("demand")
                        .anytime((game, seat) -> List.of(Action.of("demand").then(answer -> charge(game, BLUE)))));
        Match outer = toy.start();
        Input waiting = payment(outer, RED, 1);
        Input secondDemand = unasked(outer, BLUE, Map.of());
        Match nested = toy.load(outer.apply(unasked(outer, GREEN, Map.of())));

        assertThat(nested.pause().pending()).containsExactly(BLUE);
        assertRefused(nested, secondDemand, ILLEGAL);
        assertRefused(nested, waiting, STALE);
        assertThat(phase(paid(nested, BLUE, 2).apply(waiting))).isEqualTo("rest");
    }

    @Test
    void windowsAndClosedStretchesOfferOnlyWhatARuleAllowsThere() {
        Match inWindow = Toy.playing(game -> {
                    window(game, SLOW);
                    game.withoutAnytime(() -> pause(game, RED));
                })
                .with(GIFTS)
                .with(rules -> rules.rule("whisper")
                        .offer(Game.INSIDE_WINDOW, (game, seat, window) -> List.of(Action.of("whisper"))))
                .start();
        Match closed = pass(inWindow, RED, GREEN, BLUE);

        assertThat(inWindow.pause().anytime(GREEN)).extracting(Draft::type).containsExactly("whisper");
        assertThat(closed.pause().anytime(GREEN)).isEmpty();
        assertThat(pass(closed, RED).pause().anytime(GREEN))
                .extracting(Draft::type)
                .containsExactly("pay");
    }

    @Test
    void aQuestionIsDroppedOnceItsConditionFails() {
        Match match = Toy.playing(game -> say(
                        game,
                        "answered "
                                + game.askWhile(
                                                () -> game.count(hand(RED), COIN) > 0,
                                                RED,
                                                TITLE,
                                                () -> List.of(pay(game, RED, BANK)))
                                        .isPresent()))
                .with(GIFTS)
                .start();

        assertThat(said(give(match, RED, 5))).containsExactly("answered false");
    }

    @Test
    void repeatableActionsAreCappedForOneSeatAndPhase() {
        Match match = Toy.playing(game -> pause(game, RED))
                .with(rules -> rules.rule("chat")
                        .anytime((game, seat) -> List.of(Action.of("chat").repeatable())))
                .start();
        for (int i = 0; i < Pause.REPEATS_PER_PHASE; i++) match = match.apply(unasked(match, GREEN, Map.of()));

        assertThat(match.pause().anytime(GREEN)).isEmpty();
        assertRefused(match, new Input(GREEN, "0-a" + Pause.REPEATS_PER_PHASE, "chat", Map.of()), LIMIT);
        assertThat(match.pause().anytime(BLUE)).hasSize(1);
        assertThat(pass(match, RED).pause().anytime(GREEN)).hasSize(1);
    }
}
