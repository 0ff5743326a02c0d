package org.sietch.testkit.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;
import static org.sietch.testkit.sim.Raffle.AMOUNT;
import static org.sietch.testkit.sim.Raffle.BLOCK;
import static org.sietch.testkit.sim.Raffle.COIN;
import static org.sietch.testkit.sim.Raffle.DECK;
import static org.sietch.testkit.sim.Raffle.TITLE;
import static org.sietch.testkit.sim.Raffle.VETO;
import static org.sietch.testkit.sim.Raffle.WINDOW;
import static org.sietch.testkit.sim.Raffle.hand;
import static org.sietch.testkit.sim.Raffle.plan;
import static org.sietch.testkit.sim.Raffle.sound;
import static org.sietch.testkit.sim.Raffle.with;
import static org.sietch.testkit.sim.Raffle.withStep;

import java.lang.reflect.AccessibleObject;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Window;

/** Each check of the audit fails a bundle with one fault, which plays to the end when it is not audited. */
class FaultyBundlesTest {
    private static Report audit(Library library, Plan.Scrutiny scrutiny, int games) {
        return Simulation.run(library, plan().games(games).scrutiny(scrutiny).build());
    }

    private static void assertCaught(Library library, String... words) {
        assertThat(audit(library, Plan.Scrutiny.NONE, 3).failures()).isEmpty();
        assertThat(audit(library, Plan.Scrutiny.EVERY_PAUSE, 3).failures())
                .isNotEmpty()
                .allSatisfy(failure -> {
                    assertThat(failure.message()).contains(words);
                    assertThat(failure.command()).endsWith("--audit");
                });
    }

    private static Piece top(Game game) {
        return game.pieces(DECK).get(0);
    }

    private static void askFirstSeat(Game game, Supplier<Action> action) {
        game.ask(game.seats().get(0), TITLE, () -> Action.orPass(List.of(action.get())));
    }

    private static Library holderOnlyPause() {
        return withStep(game -> {
            for (Seat seat : game.seats()) {
                if (game.pieces(hand(seat)).contains(VETO)) game.ask(seat, TITLE, () -> List.of(Action.pass()));
            }
        });
    }

    @Test
    void theSoundGamePasses() {
        Report report = audit(sound(), Plan.Scrutiny.EVERY_PAUSE, 10);

        assertThat(report.failures()).isEmpty();
        assertThat(report.finished()).isEqualTo(10);
    }

    @Test
    void aLostCardBreaksConservation() {
        assertCaught(withStep(FaultyBundlesTest::destroyTopCard), "Pieces are not conserved", "went from 8 to 7");
    }

    /** No verb can lose a piece, but a bundle is trusted code and can reach past them. */
    private static void destroyTopCard(Game game) {
        try {
            Object state = opened(
                            Class.forName("org.sietch.kernel.engine.Reader").getDeclaredField("state"))
                    .get(game);
            Object custody =
                    opened(state.getClass().getDeclaredField("custody")).get(state);
            opened(custody.getClass().getDeclaredMethod("take", Piece.class, Place.class))
                    .invoke(custody, top(game), DECK);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("The kernel has changed", e);
        }
    }

    private static <T extends AccessibleObject> T opened(T member) {
        member.setAccessible(true);
        return member;
    }

    @Test
    void aCardLeftBehindBreaksAnInvariant() {
        assertCaught(withStep(game -> game.move(top(game), DECK, BLOCK)), "The invariant one-lot is broken");
    }

    @Test
    void anActionThatCannotBeCompletedIsFound() {
        Feature fault = rules -> rules.rule("fault")
                .offer(
                        Game.INSIDE_WINDOW,
                        (game, seat, window) -> List.of(Action.of("bid")
                                .field(Field.<String>named("amount"), soFar -> Choice.words(1, 1))
                                .field(AMOUNT, soFar -> Choice.number(1, 0))));

        assertThat(audit(with(fault), Plan.Scrutiny.EVERY_PAUSE, 1).failures())
                .extracting(Report.Failure::message)
                .singleElement(STRING)
                .contains("The action bid is offered but cannot be completed");
    }

    @Test
    void stateKeptOutsideTheGameFailsTheReload() {
        AtomicInteger sales = new AtomicInteger();
        Fact<Integer> count = Fact.of("sales", Integer.class, Lifetime.GAME);

        assertCaught(
                withStep(game -> game.set(count, sales.incrementAndGet(), Audience.NOBODY)),
                "Replaying the phase gives another game");
    }

    /** Its accessor does not give back what its constructor takes. */
    record Lossy(int stored) {
        @Override
        public int stored() {
            return 0;
        }

        int real() {
            return stored;
        }
    }

    @Test
    void aFactThatDoesNotSurviveJsonFailsTheReload() {
        Fact<Lossy> fact = Fact.of("lossy", Lossy.class, Lifetime.GAME);
        Feature fault = rules -> {
            rules.prepare(game -> game.set(fact, new Lossy(7)));
            rules.view("lossy", table -> table.get(fact).orElseThrow().real());
        };

        assertCaught(with(fault), "Saving and loading changed the view");
    }

    @Test
    void anAcceptedRepeatIsFound() {
        Function<Table, List<Seat>> twice =
                table -> Collections.nCopies(2, table.seats().get(0));

        assertCaught(
                withStep(game -> game.window(new Window(WINDOW, "twice", TITLE, twice), seat -> List.of())),
                "The game accepted a repeat");
    }

    @Test
    void aFormThatChangesTheGameWhenItIsFilledIsFound() {
        Library library = withStep(game -> askFirstSeat(
                game,
                () -> Action.of("bid").field(AMOUNT, soFar -> {
                    game.random(2);
                    return Choice.number(0, 1);
                })));

        assertCaught(library, "changed the game");
    }

    @Test
    void aLeakInTheChronicleIsFound() {
        assertCaught(withStep(game -> game.tell("bought", top(game))), "A secret leaks", "through the chronicle");
    }

    @Test
    void aLeakInAPublicFactIsFound() {
        Fact<Integer> wealth = Fact.of("wealth", Integer.class, Lifetime.TURN);
        Feature fault = rules -> {
            rules.rule("fault")
                    .atStartOf(
                            "sale",
                            game -> game.set(
                                    wealth, game.count(hand(game.seats().get(0)), COIN)));
            rules.view("wealth", table -> table.get(wealth).orElse(null));
        };

        assertCaught(with(fault), "A secret leaks", "through the view");
    }

    @Test
    void aLeakInALaterFieldIsFound() {
        Library library = withStep(game -> askFirstSeat(
                game,
                () -> Action.of("bid")
                        .field(Field.<Seat>named("window"), soFar -> Choice.oneOf(game.seats()))
                        .field(AMOUNT, soFar -> Choice.number(0, top(game).equals(VETO) ? 1 : 2))));

        assertCaught(library, "A secret leaks", "through the form bid");
    }

    @Test
    void aPauseForHoldersOnlyIsFound() {
        assertCaught(holderOnlyPause(), "A secret leaks", "awaiting");
    }

    @Test
    void theSampledAuditFindsItToo() {
        assertThat(audit(holderOnlyPause(), Plan.Scrutiny.SAMPLED, 100).failures())
                .isNotEmpty();
    }

    @Test
    void aDisclosureExcusesADifferenceOnlyForItsAudience() {
        Function<Function<Game, Audience>, Library> telling = audience -> withStep(game -> {
            game.disclose(audience.apply(game), top(game).id());
            game.tell("bought", top(game));
        });

        assertThat(audit(telling.apply(game -> Audience.ALL), Plan.Scrutiny.EVERY_PAUSE, 3)
                        .failures())
                .isEmpty();
        assertCaught(telling.apply(game -> new Audience(false, game.seats())), "A secret leaks to a spectator");
    }

    @Test
    void aMissingTextIsFoundWhereverAClientWouldSeeIt() {
        Text unknown = Text.of("unknown");

        assertCaught(
                withStep(game -> game.tell(Audience.NOBODY, unknown)), "The text unknown is missing, in the chronicle");
        assertCaught(with(rules -> rules.view("more", table -> unknown)), "The text unknown is missing, in the view");
        assertCaught(
                with(rules -> rules.catalog("more", table -> unknown)), "The text unknown is missing, in the catalog");
        assertCaught(
                withStep(game -> askFirstSeat(
                        game,
                        () -> Action.of("bid")
                                .field(Field.<Seat>named("window"), soFar -> Choice.oneOf(game.seats()))
                                .noting(answer -> List.of(unknown)))),
                "The text unknown is missing, in the form bid");
    }
}
