package org.sietch.kernel.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.kernel.engine.Toy.BANK;
import static org.sietch.kernel.engine.Toy.BLUE;
import static org.sietch.kernel.engine.Toy.COIN;
import static org.sietch.kernel.engine.Toy.GREEN;
import static org.sietch.kernel.engine.Toy.RED;
import static org.sietch.kernel.engine.Toy.SEATS;
import static org.sietch.kernel.engine.Toy.SLOW;
import static org.sietch.kernel.engine.Toy.coins;
import static org.sietch.kernel.engine.Toy.hand;
import static org.sietch.kernel.engine.Toy.pass;
import static org.sietch.kernel.engine.Toy.pause;
import static org.sietch.kernel.engine.Toy.said;
import static org.sietch.kernel.engine.Toy.say;
import static org.sietch.kernel.engine.Toy.send;
import static org.sietch.kernel.engine.Toy.unasked;
import static org.sietch.kernel.engine.Toy.window;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Query;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;

class HookTest {
    private static final Event<String> BELL = Event.named("bell");
    private static final Query<Seat, Integer> PRICE = Query.perSeat("price", 4);

    /** Every cancellable use opens a window, and an objection cancels it. */
    private static final Feature VETO = rules -> rules.rule("veto")
            .guard(Game.POWER_USE, (game, use) -> window(game, SLOW).isEmpty());

    private static void hear(Power power, Stage stage) {
        power.on(BELL, stage, (game, sound) -> say(game, power.id()));
    }

    private static Feature discount(Lifetime extent) {
        return rules -> rules.power("half", "R-1")
                .cancellable(extent)
                .sharedWithAlly()
                .modify(PRICE, (table, seat, price) -> price / 2);
    }

    private static Toy buying(Seat... buyers) {
        return Toy.playing(game -> {
                    for (Seat buyer : buyers) say(game, "price " + game.contest(PRICE, buyer));
                })
                .with(VETO);
    }

    @Test
    void hooksRunByStageThenTurnOrderThenId() {
        Match match = Toy.playing(game -> {
                    game.reorder(List.of(BLUE, GREEN, RED));
                    game.fire(BELL, "");
                })
                .with(rules -> {
                    hear(rules.rule("override"), Stage.OVERRIDE);
                    hear(rules.rule("z-general"), Stage.ADJUST);
                })
                .with(RED, rules -> {
                    hear(rules.power("a-red", "R-1"), Stage.ADJUST);
                    hear(rules.power("red-base", "R-2"), Stage.BASE);
                })
                .with(BLUE, rules -> {
                    hear(rules.power("blue-2", "B-2"), Stage.ADJUST);
                    hear(rules.power("blue-1", "B-1"), Stage.ADJUST);
                })
                .start();

        assertThat(said(match)).containsExactly("red-base", "z-general", "blue-1", "blue-2", "a-red", "override");
    }

    @Test
    void aGuardStopsTheActAndAllLaterHooks() {
        Match match = Toy.playing(game -> List.of("stopped", "allowed")
                        .forEach(sound -> game.happen(BELL, sound, () -> say(game, sound))))
                .with(rules -> {
                    rules.rule("a").guard(BELL, (game, sound) -> sound.equals("allowed"));
                    rules.rule("b").guard(BELL, (game, sound) -> {
                        say(game, "guard");
                        return true;
                    });
                    hear(rules.rule("reaction"), Stage.BASE);
                })
                .start();

        assertThat(said(match)).containsExactly("guard", "allowed", "reaction");
        assertThat(match.pause().timesFired(BELL)).isEqualTo(1);
    }

    @Test
    void aGateKeepsAPowerOutOfTheGame() {
        Toy toy = Toy.playing(game -> game.fire(BELL, ""))
                .with(RED, rules -> hear(rules.power("late", "R-1").advanced(), Stage.BASE));

        assertThat(said(toy.start())).isEmpty();
        assertThat(toy.start().pause().rules().powers()).isEmpty();
        assertThat(said(toy.advanced().start())).containsExactly("late");
    }

    @Test
    void aSharedPowerServesItsOwnerAndPartnerAndExplainsItself() {
        Table table = buying().with(RED, discount(Lifetime.USE))
                .with(rules -> rules.rule("pact")
                        .modify(Power.PARTNERS, (seen, seat, none) -> seat.equals(RED) ? List.of(BLUE) : none))
                .start()
                .pause()
                .table();

        assertThat(SEATS).map(seat -> table.query(PRICE, seat)).containsExactly(2, 4, 2);
        assertThat(table.explain(PRICE, BLUE)).extracting(Power::id).containsExactly("half");
        assertThat(table.explain(PRICE, GREEN)).isEmpty();
    }

    @Test
    void aCancelledUseIsLeftOutAndTheNextIsContestedAnew() {
        Match match = pass(
                send(buying(RED, RED).with(RED, discount(Lifetime.USE)).start(), GREEN, "object"), RED, GREEN, BLUE);

        assertThat(said(match)).containsExactly("price 4", "price 2");
        assertThat(match.pause().powersUsed()).isEqualTo(Map.of("half", 1));
    }

    @Test
    void aLastingCancellationSurvivesAReloadAndEndsWithItsLifetime() {
        Toy toy = buying(RED, RED).with(RED, discount(Lifetime.TURN));
        Match cancelled = toy.load(send(toy.start(), GREEN, "object"));

        assertThat(said(cancelled)).containsExactly("price 4", "price 4");
        assertThat(cancelled.pause().table().query(PRICE, RED)).isEqualTo(4);
        assertThat(pass(cancelled, RED).pause().table().query(PRICE, RED)).isEqualTo(2);
    }

    @Test
    void aPowerThatChangesNothingOpensNoWindowUntilAnotherIsCancelled() {
        Toy toy = buying(RED).with(RED, rules -> {
            discount(Lifetime.USE).declare(rules);
            rules.power("free", "R-2").cancellable().modify(PRICE, Stage.OVERRIDE, (table, seat, price) -> 0);
        });

        assertThat(said(pass(toy.start(), RED, GREEN, BLUE))).containsExactly("price 0");
        Match second = send(toy.start(), GREEN, "object");
        assertThat(said(second)).isEmpty();
        assertThat(said(pass(second, RED, GREEN, BLUE))).containsExactly("price 2");
    }

    @Test
    void anOfferReachesOnlyItsWieldersAndCountsAsAUse() {
        Match match = Toy.playing(game -> pause(game, RED))
                .with(GREEN, rules -> rules.power("wave", "G-1").anytime((game, seat) -> List.of(Action.of("wave"))))
                .start();

        assertThat(match.pause().anytime(RED)).isEmpty();
        assertThat(match.pause().anytime(GREEN).get(0).power()).contains("wave");
        assertThat(match.apply(unasked(match, GREEN, Map.of())).pause().powersUsed())
                .isEqualTo(Map.of("wave", 1));
    }

    @Test
    void theGameSettlesUntilNothingChangesBeforeItWaits() {
        Match match = Toy.playing(game -> pause(game, RED))
                .with(rules -> rules.rule("drain").on(Game.SETTLE, (game, turn) -> {
                    if (game.count(hand(RED), COIN) > 2) game.transfer(COIN, 1, hand(RED), BANK);
                }))
                .start();

        assertThat(coins(match, RED)).isEqualTo(2);
    }
}
