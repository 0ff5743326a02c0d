package org.sietch.tleilaxu.dancer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;
import static org.sietch.tleilaxu.TleilaxuGames.NEXUS;
import static org.sietch.tleilaxu.TleilaxuGames.PLAIN;
import static org.sietch.tleilaxu.TleilaxuGames.alreadyRevealed;
import static org.sietch.tleilaxu.TleilaxuGames.hidden;
import static org.sietch.tleilaxu.TleilaxuGames.revealed;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sietch.api.cards.Cards;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Revival;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.tleilaxu.Tleilaxu;

class FaceDancersTest {
    @Test
    @Covers({"TLX-1", "TLX-2", "TLX-3"})
    void theyDrawThreeOnceTheOthersHaveChosen() {
        var game = PLAIN.basic(TLEILAXU, EMPEROR).fromSetup().expectAwaited(EMPEROR);
        assertThat(hidden(game)).isEmpty();
        List<String> rest = game.faces(Leaders.TRAITOR_DECK);

        game.as(EMPEROR)
                .sends(
                        "keep-traitor",
                        "traitor",
                        game.as(EMPEROR).options("keep-traitor", "traitor").get(0));
        assertThat(hidden(game)).hasSize(3).isNotEqualTo(rest.subList(0, 3));
        assertThat(game.faces(Leaders.TRAITOR_DECK)).hasSize(6);
        assertThat(game.table().seenBy(new Seat(EMPEROR)).pieces(FaceDancers.HIDDEN))
                .isEmpty();
        game.expect(TLEILAXU).spice(5).reserves(20).handSize(1);
        Table table = game.table();
        assertThat(List.of(
                        table.query(Cards.HAND_LIMIT, Tleilaxu.SEAT),
                        table.query(Revival.ALLOWANCE, Tleilaxu.SEAT).free()))
                .containsExactly(4, 2);
        assertThat(Leaders.ofFaction(table, Tleilaxu.SEAT).stream()
                        .map(leader -> leader.name() + " " + leader.strength()))
                .containsExactly("Zoal 3", "Hidar Fen Ajidica 4", "Master Zaaf 3", "Wykk 2", "Blin 1");
    }

    @Test
    @Covers({"TLX-4", "TLX-13"})
    void aFaceDancerIsNoTraitorAndAnswersNoTleilaxuWin() {
        var game = PLAIN.basic(TLEILAXU, EMPEROR)
                .traitors(TLEILAXU, "caid", "wykk")
                .forces(TLEILAXU, 5, "carthag")
                .forces(EMPEROR, 1, "carthag")
                .fight();

        game.as(TLEILAXU)
                .plans(4, "wykk")
                .as(EMPEROR)
                .plans(0, "caid")
                .expectAwaited(EMPEROR)
                .allPass()
                .expectPhaseOver();
    }

    @Test
    @Covers({"TLX-15", "TLX-36"})
    void oneIsExchangedInTheMentatPause() {
        Function<Integer, Scenario> start = seed -> PLAIN.basic(TLEILAXU, EMPEROR)
                .seed(seed)
                .traitors(TLEILAXU, "caid", "burseg")
                .arrange(alreadyRevealed("bashar"))
                .hand(EMPEROR, "karama");
        Function<Integer, Play> asked = seed -> {
            var game = start.apply(seed).at(Phases.MENTAT);
            while (!game.as(TLEILAXU).actions().contains("swap-face-dancer")) game.allPass();
            return game;
        };
        BiFunction<Integer, String, Play> swapped =
                (seed, card) -> asked.apply(seed).as(TLEILAXU).sends("swap-face-dancer", "card", card);

        assertThat(asked.apply(0).as(TLEILAXU).options("swap-face-dancer", "card"))
                .containsExactlyInAnyOrder("caid", "burseg");
        assertThat(hidden(swapped.apply(0, "caid")
                        .as(EMPEROR)
                        .cancels("tleilaxu.swap-dancer")
                        .expectPhaseOver()))
                .containsExactly("caid", "burseg");
        assertThat(swapped.apply(0, "caid").allPass().expectPhaseOver().received(EMPEROR))
                .isEqualTo(swapped.apply(0, "burseg").allPass().received(EMPEROR));
        assertThat(IntStream.range(0, 30)
                        .mapToObj(seed ->
                                hidden(swapped.apply(seed, "caid").allPass()).get(1)))
                .contains("caid", "wykk")
                .doesNotContain("burseg", "bashar");
    }

    @ParameterizedTest
    @CsvSource({
        "has-face-dancer,caid,true",
        "has-face-dancer,stilgar,false",
        "has-face-dancer-of,emperor,true",
        "has-face-dancer-of,fremen,false",
        "has-traitor,caid,false",
        "has-traitor-of,emperor,false"
    })
    @Covers("TLX-38")
    void truthtranceTellsFaceDancersFromTraitors(String question, String subject, boolean yes) {
        var game = PLAIN.basic(EMPEROR, TLEILAXU, FREMEN)
                .hand(EMPEROR, "truthtrance")
                .traitors(TLEILAXU, "caid")
                .arrange(alreadyRevealed("stilgar"))
                .at(Phases.SHIPMENT);

        game.as(EMPEROR).sends("truthtrance-fact", "target", TLEILAXU, "fact", question, "subject", subject);
        assertThat(game.chronicle(null)).containsPattern(yes ? "(?i)\\byes\\b" : "(?i)\\bno\\b");
    }

    @Test
    @Covers("NCARD-34")
    void theNexusCardRenewsTheRevealedOnesBeforeTheyReturn() {
        Function<Scenario, Play> holding = start -> start.nexusCard(TLEILAXU, TLEILAXU)
                .hand(EMPEROR, "karama")
                .traitors(TLEILAXU, "caid")
                .at(Phases.SHIPMENT)
                .passWindows();
        assertThat(holding.apply(NEXUS.basic(TLEILAXU, EMPEROR)).as(TLEILAXU).actions())
                .doesNotContain("renew-dancers");

        var game = holding.apply(NEXUS.basic(TLEILAXU, EMPEROR).arrange(alreadyRevealed("bashar", "burseg")));
        List<String> top = game.faces(Leaders.TRAITOR_DECK).subList(0, 2);
        game.as(TLEILAXU).sends("renew-dancers").expectAwaited(TLEILAXU);
        assertThat(hidden(game)).containsExactly("caid", top.get(0), top.get(1));
        assertThat(revealed(game)).isEmpty();
        assertThat(game.faces(Leaders.TRAITOR_DECK)).contains("bashar", "burseg");
    }
}
