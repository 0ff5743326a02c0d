package org.sietch.kernel.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sietch.kernel.engine.Toy.BANK;
import static org.sietch.kernel.engine.Toy.BLUE;
import static org.sietch.kernel.engine.Toy.COIN;
import static org.sietch.kernel.engine.Toy.DECK;
import static org.sietch.kernel.engine.Toy.GREEN;
import static org.sietch.kernel.engine.Toy.RED;
import static org.sietch.kernel.engine.Toy.TITLE;
import static org.sietch.kernel.engine.Toy.card;
import static org.sietch.kernel.engine.Toy.coins;
import static org.sietch.kernel.engine.Toy.hand;
import static org.sietch.kernel.engine.Toy.pass;
import static org.sietch.kernel.engine.Toy.pause;
import static org.sietch.kernel.engine.Toy.say;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Outcome;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;

class CustodyTest {
    private static final Fact<String> PLAN = Fact.of("plan", String.class, Lifetime.PHASE);

    private static Match after(Consumer<Game> steps) {
        return Toy.playing(steps.andThen(game -> pause(game, RED))).start();
    }

    @Test
    void aViewerReadsOnlyWhatItMayKnowAndCannotWidenItsTable() {
        Table truth = after(game -> game.set(PLAN, "attack", Audience.of(RED)))
                .pause()
                .table();
        Table green = truth.seenBy(GREEN);

        assertThat(truth.seenBy(RED).get(PLAN)).contains("attack");
        assertThat(green.get(PLAN)).isEmpty();
        assertThat(green.pieces(hand(RED))).isEmpty();
        assertThat(green.size(hand(RED))).isEqualTo(1);
        assertThat(green.holdings(COIN, hand(GREEN).kind())).isEqualTo(Map.of(hand(GREEN), 5));
        assertThat(green.seenBy(RED).get(PLAN)).isEmpty();
        assertThat(green.seenBy(RED).pieces(hand(RED))).isEmpty();
    }

    @Test
    void aShownPieceIsLostFromSightWhenItMovesOrIsShuffled() {
        Consumer<Game> show = game -> game.show(card("c3"), DECK, Audience.of(GREEN));
        Function<Consumer<Game>, List<Piece>> seen =
                steps -> after(steps).pause().table().seenBy(GREEN).pieces(DECK);

        assertThat(seen.apply(show)).containsExactly(card("c3"));
        assertThat(after(show).pause().table().seenBy(RED).pieces(DECK)).isEmpty();
        assertThat(seen.apply(show.andThen(game -> game.shuffle(DECK)))).isEmpty();
        assertThat(seen.apply(show.andThen(game -> game.moveUnder(card("c3"), DECK, DECK))))
                .isEmpty();
    }

    @Test
    void aDrawnCardIsDisclosedToItsHolderAlone() {
        assertThat(after(game -> game.move(card("c0"), DECK, hand(BLUE)))
                        .pause()
                        .disclosures())
                .containsExactly(new Disclosure(Audience.of(BLUE), "c0"));
    }

    @Test
    void nothingComesFromNowhere() {
        List<Consumer<Game>> cheats = List.of(
                game -> game.create(card("forged"), DECK),
                game -> game.create(COIN, 1, hand(RED)),
                game -> game.move(card("green"), hand(RED), DECK),
                game -> game.move(card("red"), hand(RED), new Place("void", "")),
                game -> game.transfer(COIN, 6, hand(RED), BANK),
                game -> game.transfer(COIN, -1, hand(RED), hand(GREEN)));

        assertThat(cheats)
                .allSatisfy(cheat -> assertThatThrownBy(() -> after(cheat)).isInstanceOf(GameFailure.class));
    }

    @Test
    void aFactEndsWithItsLifetime() {
        Fact<Boolean> turn = Fact.flag("turn", Lifetime.TURN);
        Fact<Boolean> whole = Fact.flag("whole", Lifetime.GAME).about(RED);
        Match rest = pass(
                after(game -> {
                    if (game.turn() > 1) return;
                    game.set(PLAN, "attack");
                    game.set(turn, true);
                    game.set(whole, true);
                }),
                RED);
        Table nextTurn = pass(rest, RED).pause().table();

        assertThat(rest.pause().table().get(PLAN)).isEmpty();
        assertThat(rest.pause().table().is(turn)).isTrue();
        assertThat(nextTurn.is(turn)).isFalse();
        assertThat(nextTurn.is(whole)).isTrue();
    }

    @Test
    void linesAreNumberedForEachViewer() {
        Pause pause = after(game -> {
                    game.tell(Audience.of(RED), Text.quote("psst"));
                    say(game, "hello");
                })
                .pause();

        assertThat(Views.chronicle(pause, GREEN, 0))
                .contains("\"n\":0", "hello")
                .doesNotContain("psst", "\"n\":1");
        assertThat(Views.chronicle(pause, RED, 1)).contains("\"n\":1", "hello").doesNotContain("psst");
    }

    @Test
    void theEndOfTheGameShowsEverything() {
        Match over =
                Toy.playing(game -> game.end(new Outcome(List.of(BLUE), TITLE))).start();

        assertThat(over.view(null)).contains("\"coins\":[5,5,5]", "\"winners\":[\"blue\"]");
    }

    @Test
    void aRedealMixesOnlyWhatTheViewerCannotKnow() {
        Checkpoint start = Toy.playing(game -> pause(game, RED))
                .prepare("key")
                .arranged(game -> game.show(card("c0"), DECK, Audience.of(RED)));
        Set<List<Piece>> hands = new HashSet<>();
        Set<Integer> purses = new HashSet<>();
        for (int seed = 0; seed < 20; seed++) {
            Match twin = Match.start(start.redealt(RED, new SplittableRandom(seed)));
            Table table = twin.pause().table();

            assertThat(twin.view(RED)).isEqualTo(Match.start(start).view(RED));
            assertThat(twin.pause().inventory()).isEqualTo(start.inventory());
            assertThat(table.pieces(hand(RED))).containsExactly(card("red"));
            assertThat(table.pieces(DECK)).startsWith(card("c0")).hasSize(12);
            hands.add(table.pieces(hand(GREEN)));
            purses.add(coins(twin, GREEN));
        }
        assertThat(hands).hasSizeGreaterThan(3);
        assertThat(purses).hasSizeGreaterThan(3);
    }
}
