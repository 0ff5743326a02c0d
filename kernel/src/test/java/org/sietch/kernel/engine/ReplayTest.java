package org.sietch.kernel.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sietch.kernel.engine.Toy.BANK;
import static org.sietch.kernel.engine.Toy.BLUE;
import static org.sietch.kernel.engine.Toy.COIN;
import static org.sietch.kernel.engine.Toy.DECK;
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

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Outcome;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Input;

class ReplayTest {
    private record Note(Seat seat, Setup.Band band, List<Integer> amounts) {}

    private static final Fact<List<Note>> NOTES = Fact.listOf("notes", Note.class, Lifetime.GAME);

    /** Its total lives only in a local variable, and the game ends in turn 2. */
    private static void collection(Game game) {
        int total = game.list(NOTES).stream()
                .mapToInt(note -> note.amounts().get(0))
                .sum();
        for (Seat seat : game.seats()) {
            int amount = charge(game, seat);
            total += amount;
            game.append(NOTES, new Note(seat, Setup.Band.BASIC, List.of(amount, game.random(1000))), Audience.of(seat));
        }
        game.shuffle(DECK);
        say(game, "total " + total);
        if (game.turn() == 2) game.end(new Outcome(List.of(GREEN), TITLE));
    }

    private static Input anyAnswer(Pause pause) {
        Draft form =
                pause.prompt(pause.pending().get(0)).orElseThrow().actions().get(0);
        return (form.complete() ? form : form.with(2)).input();
    }

    private final Toy toy = Toy.playing(ReplayTest::collection);

    @Test
    void aRuleGoesOnWithItsLocalsAndLeavesEarlierMatchesAlone() {
        Match first = toy.start();
        Match last = paid(paid(paid(first, RED, 1), GREEN, 2), BLUE, 4);

        assertThat(said(last)).containsExactly("total 7");
        assertThat(phase(last)).isEqualTo("rest");
        assertThat(coins(last, BLUE)).isEqualTo(1);
        assertThat(coins(first, RED)).isEqualTo(5);
        assertThat(coins(paid(first, RED, 3), RED)).isEqualTo(2);
    }

    @Test
    void reloadingAtEveryPauseGivesTheGameThatIsPlayedStraightThrough() {
        List<String> straight = new ArrayList<>();
        Pause end = toy.prepare("key").play(pause -> {
            straight.add(pause.digest());
            return anyAnswer(pause);
        });

        List<String> reloaded = new ArrayList<>();
        Match match = toy.load(toy.start());
        while (!match.pause().over()) {
            reloaded.add(match.pause().digest());
            match = toy.load(match.apply(anyAnswer(match.pause())));
        }

        assertThat(reloaded).isEqualTo(straight).hasSize(7).doesNotHaveDuplicates();
        assertThat(match.pause().digest()).isEqualTo(end.digest());
        assertThat(said(match)).containsExactly("total 6", "total 12");
    }

    @Test
    void aSaveHoldsOnlyTheAnswersOfItsPhaseAndNamesNoClass() {
        Match match = paid(paid(toy.start(), RED, 1), GREEN, 1);
        assertThat(match.save()).contains("\"pay\"");
        assertThat(paid(match, BLUE, 1).save()).contains("notes").doesNotContain("\"pay\"", "Note", "org.sietch");
    }

    @Test
    void theKeyAloneDecidesChance() {
        Function<String, List<Piece>> deck =
                key -> toy.prepare(key).play(ReplayTest::anyAnswer).table().pieces(DECK);

        assertThat(deck.apply("one")).isEqualTo(deck.apply("one")).isNotEqualTo(deck.apply("two"));
        assertThat(deck.apply("one")).containsExactlyInAnyOrderElementsOf(deck.apply("two"));
    }

    @Test
    void loadingChecksTheDigestOfEveryPause() {
        Match saved = paid(
                paid(
                        Toy.playing(game -> SEATS.forEach(seat -> charge(game, seat)))
                                .start(),
                        RED,
                        1),
                GREEN,
                1);
        Toy differsOnlyAtTheFirstPause = Toy.playing(game -> {
            game.transfer(COIN, 1, BANK, hand(BLUE));
            charge(game, RED);
            game.transfer(COIN, 1, hand(BLUE), BANK);
            charge(game, GREEN);
            charge(game, BLUE);
        });

        assertThatThrownBy(() -> differsOnlyAtTheFirstPause.load(saved))
                .isInstanceOf(GameFailure.class)
                .hasMessageContaining("disagrees with the saved game after 0 answers");
    }

    @Test
    void theDigestCoversTheChronicleAndThePrompts() {
        Function<Consumer<Game>, String> digest =
                phase -> Toy.playing(phase).start().pause().digest();

        assertThat(List.of(
                        digest.apply(game -> pause(game, RED)),
                        digest.apply(game -> pause(game, GREEN)),
                        digest.apply(game -> charge(game, RED)),
                        digest.apply(game -> {
                            game.random(2);
                            pause(game, RED);
                        }),
                        digest.apply(game -> {
                            say(game, "a");
                            pause(game, RED);
                        }),
                        digest.apply(game -> {
                            say(game, "b");
                            pause(game, RED);
                        })))
                .doesNotHaveDuplicates();
    }

    @Test
    void aRuleThatKeepsStateOutsideTheGameIsCaughtAtTheNextAnswer() {
        int[] runs = {0};
        Match match = Toy.playing(game -> {
                    say(game, "run " + runs[0]++);
                    charge(game, RED);
                })
                .start();

        assertThatThrownBy(() -> paid(match, RED, 1))
                .isInstanceOf(GameFailure.class)
                .hasMessageContaining("disagrees");
    }

    @Test
    void aStoredAnswerThatNoLongerFitsIsNotBlamedOnTheNextSender() {
        boolean[] changed = {false};
        Match match = paid(
                Toy.playing(game -> {
                            charge(game, changed[0] ? BLUE : RED);
                            charge(game, GREEN);
                        })
                        .start(),
                RED,
                1);
        changed[0] = true;

        assertThatThrownBy(() -> paid(match, GREEN, 1))
                .isInstanceOf(GameFailure.class)
                .hasMessageContaining("disagrees");
    }

    @Test
    void aDamagedSaveIsReportedInWords() {
        Match match = paid(pass(paid(paid(paid(toy.start(), RED, 1), GREEN, 1), BLUE, 1), RED), RED, 2);
        String save = match.save();
        List<String> lines = match.storedLines(0);
        Map<String, String> damages = Map.of(
                "",
                "damaged",
                "null",
                "damaged",
                "{\"format\":1}",
                "damaged",
                save.substring(0, save.length() / 2),
                "damaged",
                save + "}",
                "damaged",
                save.replace("\"format\":1", "\"format\":2"),
                "has format 2",
                save.replace("\"amount\":2}", "\"amount\":3}"),
                "disagrees",
                save.replace("\"amount\":2}", "\"amount\":99}"),
                "disagrees",
                save.replace("\"c7\"", "\"c8\""),
                "disagrees",
                save.replace("\"base\"", "\"gone\""),
                "No installed bundle brings gone");

        damages.forEach((json, words) -> assertThatThrownBy(() -> Match.load(Library.of(toy), json, lines))
                .isInstanceOf(GameFailure.class)
                .hasMessageContaining(words));
        assertThatThrownBy(() -> Match.load(Library.of(toy), save, List.of()))
                .hasMessageContaining("part of it is missing");
        Match withBrokenLine = Match.load(Library.of(toy), save, List.of("{"));
        assertThatThrownBy(() -> said(withBrokenLine)).hasMessageContaining("damaged");
    }

    @Test
    void oldLinesAreReadOnlyWhenOneIsAskedFor() {
        Match match = paid(pass(paid(paid(paid(toy.start(), RED, 1), GREEN, 1), BLUE, 1), RED), RED, 2);
        List<String> unread = Collections.nCopies(match.pause().chronicle().size(), "{");
        int count = match.pause().countReadable(GREEN);

        for (Match light : List.of(Match.load(Library.of(toy), match.save(), unread), match.archivedIn(unread))) {
            Match next = paid(paid(light, GREEN, 1), BLUE, 1);
            Match whole = paid(paid(match, GREEN, 1), BLUE, 1);
            assertThat(next.save()).isEqualTo(whole.save());
            assertThat(next.pause().readable(GREEN, count))
                    .isNotEmpty()
                    .isEqualTo(whole.pause().readable(GREEN, count));
        }
    }
}
