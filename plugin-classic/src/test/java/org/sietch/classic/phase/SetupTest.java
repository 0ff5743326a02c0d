package org.sietch.classic.phase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sietch.classic.Classic.advanced;
import static org.sietch.classic.Classic.basic;
import static org.sietch.classic.Classic.dial;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Board;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.content.Faction;
import org.sietch.api.content.ForceKind;
import org.sietch.api.desert.SpiceCard;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Leaders;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.classic.ClassicPlugin;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Match;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;

class SetupTest {
    @Test
    @Covers({"BASE-C1", "SETUP-10", "SETUP-11", "SETUP-13", "HAR-2", "HAR-3"})
    void traitorsAndCardsAreDealt() {
        var game = basic(ATREIDES, HARKONNEN).fromSetup().expectAwaited(ATREIDES);
        var dealt = game.as(ATREIDES).options("keep-traitor", "traitor");
        game.as(ATREIDES).sends("keep-traitor", "traitor", dealt.get(2)).expectPhaseOver();

        assertThat(dealt).hasSize(4);
        assertThat(game.faces(Leaders.traitors(new Seat(ATREIDES)))).containsExactly(dealt.get(2));
        assertThat(game.faces(Leaders.traitors(new Seat(HARKONNEN)))).hasSize(4);
        assertThat(game.faces(Leaders.TRAITOR_DECK)).hasSize(5).endsWith(dealt.get(0), dealt.get(1), dealt.get(3));
        game.expect(ATREIDES).handSize(1);
        game.expect(HARKONNEN).handSize(2);
        assertThat(game.faces(Cards.DECK)).hasSize(30);
        assertThat(game.table().turn()).isEqualTo(1);
    }

    @Test
    @Covers({"SETUP-4", "SETUP-7", "SETUP-12", "ATR-1", "HAR-1", "FRE-1", "EMP-1", "GUILD-1", "BG-1", "BG-2"})
    void sixFactionsSetUpInOrder() {
        var game = basic(ATREIDES, HARKONNEN, FREMEN, EMPEROR, GUILD, SISTERS)
                .fromSetup()
                .expectAwaited(SISTERS);
        assertThat(game.as(SISTERS).actions()).containsExactly("predict");
        assertThat(game.faces(Leaders.TRAITOR_DECK)).hasSize(30);
        game.as(SISTERS).isRefused("predict", "winner", SISTERS);
        game.as(SISTERS).isRefused("predict", "winner", GUILD, "turn", 11);
        game.as(SISTERS)
                .sends("predict", "winner", GUILD, "turn", 4)
                .expectAwaited(ATREIDES, FREMEN, EMPEROR, GUILD, SISTERS);
        keepTraitors(game)
                .expectAwaited(FREMEN)
                .expect(ATREIDES)
                .spice(10)
                .forces(10, "arrakeen")
                .reserves(10)
                .handSize(0);
        game.as(FREMEN).isRefused("place-forces", "forces", Map.of("the-great-flat:15", 10));
        game.as(FREMEN).isRefused("place-forces", "forces", Map.of("sietch-tabr:14", 9));
        game.as(FREMEN)
                .sends(
                        "place-forces",
                        "forces",
                        Map.of("sietch-tabr:14", 5, "false-wall-south:4", 3, "false-wall-west:17", 2));

        game.expect(HARKONNEN).spice(10).forces(10, "carthag").reserves(10);
        game.expect(FREMEN)
                .spice(3)
                .forces(5, "sietch-tabr")
                .forces(2, "false-wall-west:17")
                .reserves(10);
        game.expect(EMPEROR).spice(10).reserves(20);
        game.expect(GUILD).spice(5).forces(5, "tueks-sietch").reserves(15);
        game.expect(SISTERS).spice(5).forces(1, "polar-sink").reserves(19);
        assertThat(game.table().all(Faction.ALL))
                .extracting(Faction::freeRevivals)
                .containsExactly(2, 2, 3, 1, 1, 1);
        assertThat(game.table().all(ForceKind.ALL)).noneMatch(ForceKind::elite);
        assertThat(game.chronicle(null) + game.view(GUILD)).doesNotContain("Predicts");
        assertThat(game.view(SISTERS)).contains("Predicts");
    }

    @Test
    @Covers({"FRE-1", "BG-14", "SETUP-12"})
    void advancedFremenChooseFedaykinAndThenTheSistersChooseAPlace() {
        var game = advanced(SISTERS, FREMEN).fromSetup().as(SISTERS).sends("predict");
        keepTraitors(game).expectAwaited(FREMEN);
        game.as(FREMEN).isRefused("place-forces", "elites", Map.of("sietch-tabr:14", 2, "false-wall-south:4", 2));
        game.as(FREMEN)
                .sends("place-forces", "elites", Map.of("sietch-tabr:14", 2), "forces", Map.of("sietch-tabr:14", 8));

        game.fork()
                .as(SISTERS)
                .sends("place-first-force", "to", "carthag")
                .expect(SISTERS)
                .occupies(true, "carthag");
        game.as(SISTERS)
                .sends("place-first-force", "to", "sietch-tabr")
                .expect(SISTERS)
                .forces(1, "sietch-tabr")
                .occupies(false, "sietch-tabr")
                .forces(0, "polar-sink");
        game.expect(FREMEN).forces(10, "sietch-tabr").elites(2, "sietch-tabr");
    }

    @Test
    @Covers({"SETUP-9", "CARD-1"})
    void decksAreShuffled() {
        var game = basic(GUILD, EMPEROR).fromSetup();
        var other = basic(GUILD, EMPEROR).seed(1).fromSetup();
        var kinds = game.table().pieces(Cards.DECK).stream()
                .collect(Collectors.groupingBy(
                        card -> Card.of(game.table(), card).category(), Collectors.counting()));

        assertThat(kinds)
                .isEqualTo(Map.of(
                        "weapon-projectile",
                        4L,
                        "weapon-poison",
                        4L,
                        "weapon-special",
                        1L,
                        "defense-projectile",
                        4L,
                        "defense-poison",
                        4L,
                        "leader",
                        3L,
                        "worthless",
                        5L,
                        "special",
                        8L));
        assertThat(game.faces(SpiceCard.DECK))
                .hasSize(21)
                .isNotEqualTo(other.faces(SpiceCard.DECK))
                .filteredOn("shai-hulud"::equals)
                .hasSize(6);
        assertThat(game.faces(Cards.DECK)).isNotEqualTo(other.faces(Cards.DECK));
        assertThat(Storm.sector(game.table())).isEqualTo(1);
        assertThat(Spice.piles(game.table())).isEmpty();
    }

    @Test
    @Covers({"SETUP-3", "SETUP-8"})
    void seatsHaveDifferentFactionsAndCircles() {
        var library = Library.of(new ClassicPlugin());
        var open = new Library.Wish(null, false, null);
        var guild = new Library.Wish(GUILD, false, 3);
        Function<List<Library.Wish>, Setup> setUp = wishes -> library.setup(
                library.profile("classic").orElseThrow(),
                Setup.Band.BASIC,
                wishes,
                List.of(),
                Setup.Pace.CONFIRM,
                new SplittableRandom(1));
        assertThatThrownBy(() -> setUp.apply(List.of(open))).hasMessageContaining("2 to 6");
        assertThatThrownBy(() -> setUp.apply(Collections.nCopies(7, open))).hasMessageContaining("2 to 6");
        assertThatThrownBy(() -> setUp.apply(List.of(guild, new Library.Wish(GUILD, false, null))))
                .hasMessageContaining("Two seats");

        var setup = setUp.apply(List.of(guild, open, open, open, open, open));
        var seatings = Stream.of("a", "b", "c")
                .map(key -> Match.start(Checkpoint.prepare(library.rules(setup), key))
                        .pause()
                        .table())
                .map(table -> setup.seats().stream()
                        .map(seat -> table.get(Board.CIRCLE.about(seat)).orElseThrow())
                        .toList())
                .toList();
        assertThat(seatings)
                .doesNotHaveDuplicates()
                .allSatisfy(
                        circles -> assertThat(circles).startsWith(8).containsExactlyInAnyOrder(2, 5, 8, 11, 14, 17));
    }

    @Test
    @Covers({"SETUP-5", "WIN-9"})
    void aTurnHasNinePhasesAndTheTenthIsTheLast() {
        var game = basic(EMPEROR, HARKONNEN)
                .turn(9)
                .dead("hasimir-fenring", "captain-aramsham", "caid", "burseg", "bashar")
                .tanks(EMPEROR, 20)
                .at(Phases.MENTAT);
        var phases = new ArrayList<String>();
        while (game.winners().isEmpty()) {
            phases.add(game.table().phase());
            if (game.nextPhase().table().phase().equals(Phases.STORM)) dial(game, 1, 1);
            if (phases.contains(Phases.SHIPMENT) && !phases.contains(Phases.BATTLE))
                assertThat(game.awaited()).containsExactly(HARKONNEN);
            game.finishPhase();
        }
        assertThat(phases)
                .containsExactly(
                        "storm", "blow", "charity", "bidding", "revival", "shipment", "battle", "collection", "mentat");
        assertThat(game.table().turn()).isEqualTo(10);
        assertThat(game.winners()).contains(EMPEROR);
    }

    private static Play keepTraitors(Play game) {
        game.awaited()
                .forEach(seat -> game.as(seat)
                        .sends(
                                "keep-traitor",
                                "traitor",
                                game.as(seat).options("keep-traitor", "traitor").get(0)));
        return game;
    }
}
