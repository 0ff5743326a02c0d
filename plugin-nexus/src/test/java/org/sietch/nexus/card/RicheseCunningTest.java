package org.sietch.nexus.card;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.nexus.Games.IDLE;
import static org.sietch.nexus.Games.advanced;
import static org.sietch.nexus.Games.basic;
import static org.sietch.nexus.Games.cardOf;
import static org.sietch.nexus.Games.holds;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.RICHESE;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Location;
import org.sietch.api.turn.Phases;
import org.sietch.richese.nofield.Tokens;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class RicheseCunningTest {
    private static final String PAIR = "two-no-fields";

    @Test
    @Covers({"NEXUS-C21", "NRICH-22", "NRICH-26", "NRICH-27", "NRICH-28", "NRICH-29", "NRICH-30", "NRICH-39", "NRICH-51"
    })
    void oneTokenOpensAndTheOtherStaysDown() {
        var game = start(basic(RICHESE, GUILD));
        assertThat(game.as(RICHESE).draft(PAIR, "open", 5, "hidden", 3, "to", "habbanya-sietch"))
                .contains("\"price\":1", "Forces that the open token places");
        pair(game, 5, 3, "habbanya-sietch")
                .expect(RICHESE)
                .spice(9)
                .forces(5, "habbanya-sietch")
                .reserves(15);
        game.expect(GUILD).spice(11);
        assertThat(game.view(GUILD)).contains("Shown with the marker", "No-Field 5");
        assertThat(game.fork()
                        .as(RICHESE)
                        .moves(6, "habbanya-sietch", "habbanya-ridge-flat:17")
                        .view(GUILD))
                .contains("\"markers\":[{\"location\":\"habbanya-ridge-flat:17\"");

        game.as(RICHESE)
                .sends("reveal-no-field")
                .expect(RICHESE)
                .forces(8, "habbanya-sietch")
                .reserves(12);
        assertThat(game.faces(Tokens.SUPPLY)).containsExactlyInAnyOrder("0", "5");
        assertThat(game.view(GUILD)).doesNotContain("Shown with the marker");
    }

    @Test
    @Covers({"NEXUS-C22", "NRICH-23", "NRICH-24", "NRICH-25"})
    void bothTokensMustBeFreeAndDifferent() {
        var richese = start(basic(RICHESE, GUILD)
                        .storm(7)
                        .arrange(it -> it.move(Tokens.of(3), Tokens.SUPPLY, Tokens.FACE_UP)))
                .as(RICHESE);
        assertThat(richese.options(PAIR, "open")).containsExactly("0", "5");
        assertThat(richese.options(PAIR, "hidden", "open", 5)).containsExactly("0");
        richese.isRefused(PAIR, "open", 5, "to", "red-chasm");
        start(basic(RICHESE, GUILD)
                        .arrange(it -> it.move(Tokens.of(3), Tokens.SUPPLY, Tokens.place(Location.of("carthag:11")))))
                .as(RICHESE)
                .isRefused(PAIR);
    }

    @Test
    @Covers({"NEXUS-C23", "NRICH-27", "NRICH-28"})
    void eachTokenDrawsOnTheReservesOfItsMoment() {
        var game = pair(
                        start(basic(RICHESE, GUILD).tanks(RICHESE, 16).hand(RICHESE, "tleilaxu-ghola")),
                        5,
                        3,
                        "red-chasm")
                .passWindows();
        game.expect(RICHESE).spice(8).forces(4, "red-chasm").reserves(0);
        game.as(RICHESE)
                .sends("ghola", "forces", 2)
                .as(RICHESE)
                .sends("reveal-no-field")
                .expect(RICHESE)
                .forces(6, "red-chasm");
    }

    @Test
    @Covers({"NEXUS-C24", "NEXUS-C34", "NEXUS-22", "NRICH-31", "NRICH-32", "NRICH-48"})
    void karamaCallsItAllOffAndLeavesTheRate() {
        var game = start(basic(RICHESE, GUILD).hand(GUILD, "karama").hand(RICHESE, "karama"))
                .as(RICHESE)
                .sends("half-price-shipment");
        pair(game, 5, 3, "carthag")
                .as(GUILD)
                .cancels("richese.no-field")
                .expect(RICHESE)
                .spice(10)
                .reserves(20);
        assertThat(cardOf(game, RICHESE)).isEmpty();
        assertThat(game.chronicle(GUILD)).doesNotContain("No-Field 5");
        game.as(RICHESE).ships(6, "carthag").expect(RICHESE).spice(7);
    }

    @Test
    @Covers({"NEXUS-C35", "NRICH-31", "NRICH-33", "NRICH-45", "NRICH-46", "NRICH-47", "NRICH-49"})
    void aRateSendsThePriceToTheBankOrComesBackAfterAStop() {
        var game = start(advanced(RICHESE, GUILD, EMPEROR).hand(GUILD, "karama").hand(EMPEROR, "karama"))
                .as(GUILD)
                .passes()
                .as(EMPEROR)
                .sends("half-price-shipment");
        assertThat(game.as(RICHESE).draft(PAIR, "open", 5, "hidden", 3, "to", "carthag"))
                .contains("goes to the bank");
        pair(game, 5, 3, "red-chasm").allow("richese.no-field");
        var arrived = game.fork().allow("guild.special-karama");
        arrived.expect(RICHESE).spice(9);
        arrived.expect(GUILD).spice(10);

        game.as(GUILD).sends("stop-shipment").expect(RICHESE).spice(10).reserves(20);
        game.expect(EMPEROR).hand("karama");
        assertThat(game.faces(Tokens.SUPPLY)).hasSize(3);
        game.as(RICHESE).isRefused("ship");
    }

    @Test
    @Covers({"NEXUS-C26", "NRICH-35", "NRICH-37"})
    void theHiddenTokenIsSecretAndCountsForNoPromise() {
        assertThat(pair(start(basic(RICHESE, GUILD)), 5, 0, "carthag").received(GUILD))
                .isEqualTo(pair(start(basic(RICHESE, GUILD)), 5, 3, "carthag").received(GUILD));
        var promised = start(basic(RICHESE, GUILD).hand(GUILD, "truthtrance"))
                .as(GUILD)
                .sends("truthtrance-shipment", "target", RICHESE, "territory", "carthag", "number", 4)
                .as(RICHESE)
                .sends("yes");
        assertThat(promised.as(RICHESE).options(PAIR, "open")).containsExactly("5");
    }

    @Test
    @Covers({"NEXUS-28", "NEXUS-34", "NRICH-37"})
    void neitherTheOptionNorTheOpenTokenShowsEarly() {
        assertThat(start(basic(RICHESE, GUILD)).received(GUILD))
                .isEqualTo(basic(RICHESE, GUILD)
                        .arrange(holds(RICHESE, IDLE))
                        .at(Phases.SHIPMENT)
                        .received(GUILD));
        IntFunction<Play> declared =
                open -> pair(start(basic(RICHESE, GUILD).hand(GUILD, "karama")), open, 3, "carthag")
                        .expectWindow("richese.no-field");
        assertThat(declared.apply(5).received(GUILD))
                .isEqualTo(declared.apply(0).received(GUILD));
    }

    @Test
    @Covers("NRICH-34")
    void thePairIsOneArrivalAndTheLaterRevealIsNone() {
        for (int open : new int[] {0, 5}) {
            var game = pair(start(basic(RICHESE, SISTERS)), open, 3, "carthag")
                    .expectAwaited(SISTERS)
                    .as(SISTERS)
                    .sends("accompany")
                    .expectAwaited(RICHESE);
            game.as(RICHESE)
                    .sends("reveal-no-field")
                    .expectAwaited(RICHESE)
                    .expect(RICHESE)
                    .forces(open + 3, "carthag");
        }
    }

    private static Play start(Scenario scenario) {
        return scenario.arrange(holds(RICHESE, RICHESE)).at(Phases.SHIPMENT);
    }

    private static Play pair(Play game, int open, int hidden, String to) {
        return game.as(RICHESE).sends(PAIR, "open", open, "hidden", hidden, "to", to);
    }
}
