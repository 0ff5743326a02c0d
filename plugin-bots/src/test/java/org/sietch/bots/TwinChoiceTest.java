package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.bots.Seated.bot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sietch.kernel.Line;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.Table;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.Disclosure;
import org.sietch.kernel.engine.Driver;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Match;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.plugin.Profile;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Prompt;
import org.sietch.kernel.prompt.Refusal;
import org.sietch.kernel.prompt.SeatView;
import org.sietch.testkit.scenario.Covers;

/**
 * Phases of real games are played twice, the second time with all that one seat cannot know dealt anew. Until a rule
 * shows that seat a difference, its bot must choose alike in both.
 */
class TwinChoiceTest {

    private static final List<Checkpoint> POSITIONS = Stream.of(
                    played("classic", 1), played("open", 2), played("open", 3), played("open", 4))
            .flatMap(List::stream)
            .toList();

    /** The types of the choices that were compared, and of those that differed. */
    private record Comparison(Set<String> compared, Set<String> differing) {}

    @ParameterizedTest
    @ValueSource(strings = {"easy", "normal", "hard", "expert"})
    @Covers("SECRET-17")
    void aSecretNeverChangesAChoice(String level) {
        Comparison comparison = compare(level, Pause::seatView);

        assertThat(comparison.differing).isEmpty();
        assertThat(comparison.compared).contains("bid", "ship", "move", "battle-plan");
    }

    @Test
    void aBotThatIsShownTheTruthIsCaught() {
        BiFunction<Pause, Seat, SeatView> peeking = (pause, seat) -> {
            SeatView fair = pause.seatView(seat);
            return new Peek(seat, pause.table(), fair.prompt(), fair.anytime(), fair.chronicle());
        };

        assertThat(compare("expert", peeking).differing).contains("bid");
    }

    private record Peek(Seat seat, Table table, Optional<Prompt> prompt, List<Draft> anytime, List<Line> chronicle)
            implements SeatView {}

    private static Comparison compare(String level, BiFunction<Pause, Seat, SeatView> views) {
        Comparison comparison = new Comparison(new TreeSet<>(), new TreeSet<>());
        SplittableRandom random = new SplittableRandom(1);
        for (Checkpoint position : POSITIONS) {
            Match game = Match.start(position);
            if (game.pause().over()) continue;
            // The seat that is asked first is the likeliest to have several choices before it learns anything.
            Seat viewer = game.pause().pending().get(0);
            Match twin = Match.start(position.redealt(viewer, random));
            while (game.pause().table().phase().equals(position.phase()) && lookAlike(game, twin, viewer)) {
                Seat seat = game.pause().pending().get(0);
                long seed = random.nextLong();
                Input input = choice(level, views.apply(game.pause(), seat), seed);
                if (seat.equals(viewer)) {
                    comparison.compared.add(input.type());
                    if (!input.equals(choice(level, views.apply(twin.pause(), seat), seed)))
                        comparison.differing.add(input.type());
                }
                try {
                    twin = twin.apply(input);
                } catch (Refusal needsARedealtCard) {
                    break;
                }
                game = game.apply(input);
            }
        }
        return comparison;
    }

    private static boolean lookAlike(Match game, Match twin, Seat viewer) {
        return !game.pause().over() && disclosed(game, viewer).equals(disclosed(twin, viewer));
    }

    private static List<Disclosure> disclosed(Match match, Seat viewer) {
        return match.pause().disclosures().stream()
                .filter(disclosure -> disclosure.audience().includes(viewer))
                .toList();
    }

    private static Input choice(String level, SeatView view, long seed) {
        return bot(level).decide(view, new SplittableRandom(seed)).orElseThrow().input();
    }

    private static List<Checkpoint> played(String id, int seed) {
        Library library = AuditedGamesTest.LIBRARY.traced();
        Profile profile = library.profile(id).orElseThrow();
        SplittableRandom random = new SplittableRandom(seed);
        List<Library.Wish> wishes = Collections.nCopies(6, new Library.Wish(null, true, null));
        Setup setup = library.setup(
                profile, Setup.Band.ADVANCED, wishes, library.modules(profile), Setup.Pace.CONFIRM, random);
        List<Checkpoint> positions = new ArrayList<>();
        Checkpoint.prepare(library.rules(setup), "twins").play(new Driver() {
            @Override
            public Input next(Pause pause) {
                return choice("hard", pause.seatView(pause.pending().get(0)), random.nextLong());
            }

            @Override
            public void beforePhase(Supplier<Checkpoint> checkpoint) {
                Checkpoint position = checkpoint.get();
                if (position.turn() >= 1 && position.turn() <= 5) positions.add(position);
            }
        });
        return positions;
    }
}
