package org.sietch.choam.worthless;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.choam.Games.advanced;
import static org.sietch.choam.Games.basic;
import static org.sietch.choam.Games.five;
import static org.sietch.choam.Games.idleUntil;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.RICHESE;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.turn.Phases;
import org.sietch.classic.faction.benegesserit.Advisors;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Place;
import org.sietch.richese.nofield.Tokens;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;

class WorthlessPowersTest {
    @Test
    @Covers({"CHOAM-C7", "CHOAM-21", "CHOAM-23", "CHOAM-24", "CHOAM-25", "CHOAM-51"})
    void balisetBlocksOnePlayersMovesAndNoShipment() {
        var game = basic(EMPEROR, GUILD, CHOAM)
                .forces(CHOAM, 1, "arsunt:11")
                .forces(EMPEROR, 2, "carthag")
                .forces(GUILD, 1, "polar-sink")
                .hand(CHOAM, "baliset")
                .hand(GUILD, "karama")
                .at(Phases.SHIPMENT);
        game.as(EMPEROR).moves(2, "carthag", "arsunt:11").as(CHOAM).sends("baliset");
        var cancelled = game.fork().as(GUILD).cancels("choam.baliset");
        cancelled.expect(EMPEROR).forces(2, "arsunt");
        cancelled
                .allPass()
                .as(GUILD)
                .moves(1, "polar-sink", "arsunt:11")
                .as(CHOAM)
                .isRefused("baliset");

        game.allow("choam.baliset").expect(EMPEROR).forces(2, "carthag");
        assertThat(game.as(EMPEROR).isRefused("move", "to", "arsunt:12")).contains("CHOAM-24");
        assertThat(game.table()
                        .query(
                                Forces.OBSTACLE,
                                new Entry(
                                        new Seat(EMPEROR),
                                        Location.of("arsunt:11"),
                                        Entry.Manner.CROSS,
                                        new Territory("carthag"))))
                .isPresent();
        game.as(EMPEROR)
                .ships(1, "arsunt:11")
                .as(EMPEROR)
                .moves(2, "carthag", "arrakeen")
                .as(EMPEROR)
                .passes()
                .as(GUILD)
                .moves(1, "polar-sink", "arsunt:11")
                .expect(GUILD)
                .forces(1, "arsunt");
    }

    @Test
    @Covers({"CHOAM-C8", "CHOAM-26"})
    void theCloakSheltersOneTerritory() {
        var game = basic(CHOAM, GUILD)
                .storm(4)
                .forces(CHOAM, 3, "the-minor-erg:5")
                .forces(CHOAM, 2, "the-minor-erg:6")
                .forces(CHOAM, 4, "red-chasm")
                .forces(GUILD, 2, "the-minor-erg:5")
                .hand(CHOAM, "jubba-cloak")
                .at(Phases.STORM);
        game.as(CHOAM)
                .sends("dial-storm", "sectors", 2)
                .as(GUILD)
                .sends("dial-storm")
                .allow(Phases.STORM)
                .expect(GUILD)
                .tanks(0);
        game.as(CHOAM)
                .sends("jubba-cloak", "territory", "the-minor-erg")
                .expect(CHOAM)
                .forces(5, "the-minor-erg")
                .tanks(4)
                .hand()
                .spice(10);
        game.expect(GUILD).tanks(2);
    }

    @Test
    @Covers({"CHOAM-21", "CHOAM-30"})
    void kulonAddsOneToOneMove() {
        var game = basic(CHOAM, RICHESE, GUILD)
                .allied(CHOAM, GUILD)
                .forces(CHOAM, 2, "polar-sink")
                .hand(CHOAM, "kulon", "hajr", "ornithopter")
                .at(Phases.SHIPMENT)
                .as(CHOAM)
                .sends("kulon");
        assertThat(game.fork()
                        .as(CHOAM)
                        .sends("ornithopter", "mode", "one-group")
                        .as(CHOAM)
                        .options("move", "to"))
                .contains("habbanya-sietch:17");
        game.as(CHOAM).isRefused("move", "to", "sietch-tabr:14");
        game.as(CHOAM)
                .moves(1, "polar-sink", "false-wall-west:17")
                .as(CHOAM)
                .sends("hajr")
                .as(CHOAM)
                .isRefused("move", "from", "polar-sink", "to", "carthag:11");
        basic(GUILD, CHOAM, RICHESE)
                .allied(CHOAM, GUILD)
                .forces(GUILD, 1, "polar-sink")
                .hand(GUILD, "kulon")
                .at(Phases.SHIPMENT)
                .as(GUILD)
                .isRefused("kulon");
    }

    @Test
    @Covers({"CHOAM-C10", "CHOAM-31", "REVIVE-9"})
    void laLaLaDeniesEvenGrantedRevivals() {
        var game = basic(ATREIDES, CHOAM, FREMEN)
                .allied(ATREIDES, FREMEN)
                .tanks(ATREIDES, 5)
                .tanks(FREMEN, 3)
                .hand(CHOAM, "la-la-la")
                .at(Phases.REVIVAL)
                .as(FREMEN)
                .sends("grant-revivals")
                .allPass();
        game.fork().as(CHOAM).sends("la-la-la", "target", FREMEN).as(FREMEN).isRefused("revive-forces");
        game.as(CHOAM)
                .sends("la-la-la", "target", ATREIDES)
                .as(ATREIDES)
                .sends("revive-forces", "forces", 3)
                .expect(ATREIDES)
                .spice(4);
    }

    @Test
    @Covers({"CHOAM-32", "CHOAM-33"})
    void aTripToGamontComesBeforeTheVictoryCheck() {
        var game = basic(five())
                .storm(14)
                .allied(CHOAM, GUILD)
                .forces(GUILD, 1, "polar-sink")
                .forces(CHOAM, 1, "red-chasm")
                .forces(HARKONNEN, 3, "carthag")
                .forces(HARKONNEN, 3, "arrakeen")
                .forces(HARKONNEN, 1, "sietch-tabr")
                .hand(CHOAM, "trip-to-gamont")
                .at(Phases.MENTAT);
        assertThat(game.as(CHOAM).options("trip-to-gamont", "force")).hasSize(4).contains("guild-forces@polar-sink");
        assertThat(game.fork().allPass().winners()).containsExactly(HARKONNEN);
        game.as(CHOAM)
                .sends("trip-to-gamont", "force", "harkonnen-forces@sietch-tabr:14")
                .expect(HARKONNEN)
                .reserves(14)
                .tanks(0);
        assertThat(game.winners()).isEmpty();
    }

    @Test
    @Covers({"RICH-C34", "NOFIELD-36", "NOFIELD-37"})
    void aimedAtAMarkerItRevealsItFirst() {
        Place spot = Tokens.place(Location.of("sietch-tabr:14"));
        IntFunction<Play> start = value -> basic(CHOAM, RICHESE)
                .forces(RICHESE, 10, "carthag")
                .arrange(it -> it.move(Tokens.of(value), Tokens.SUPPLY, spot))
                .hand(CHOAM, "trip-to-gamont")
                .hand(RICHESE, "karama")
                .at(Phases.MENTAT);
        IntFunction<Play> aimed =
                value -> start.apply(value).as(CHOAM).sends("trip-to-gamont", "force", "no-field@sietch-tabr:14");
        aimed.apply(3).allPass().expect(RICHESE).forces(2, "sietch-tabr").reserves(8);
        aimed.apply(0).allPass().expect(RICHESE).occupies(false, "sietch-tabr").reserves(10);
        aimed.apply(0).allPass().expect(CHOAM).hand();
        assertThat(aimed.apply(3).as(RICHESE).sends("cancel").faces(spot)).containsExactly("3");
        assertThat(start.apply(3)
                        .as(CHOAM)
                        .sends("trip-to-gamont", "force", "richese-forces@carthag:11")
                        .allPass()
                        .faces(spot))
                .containsExactly("3");
    }

    @Test
    @Covers("CHOAM-30")
    void kulonWaitsThroughAShipmentAndLapsesWithTheTurn() {
        var game = basic(CHOAM, GUILD)
                .forces(CHOAM, 1, "polar-sink")
                .hand(CHOAM, "kulon")
                .spiceDeck("oh-gap")
                .at(Phases.SHIPMENT)
                .as(CHOAM)
                .sends("kulon");
        game.fork()
                .as(CHOAM)
                .ships(1, "red-chasm")
                .as(CHOAM)
                .moves(1, "polar-sink", "carthag")
                .expect(CHOAM)
                .forces(1, "carthag");
        idleUntil(game, 3, Phases.SHIPMENT);
        while (!game.awaited().contains(CHOAM)) game.allPass();
        assertThat(game.as(CHOAM).options("move", "to")).contains("arsunt:11").doesNotContain("carthag:11");
    }

    @Test
    @Covers({"CHOAM-32", "CHOAM-33"})
    void anAdvisorOrAnEliteCanBeSentHome() {
        var game = advanced(CHOAM, SISTERS, EMPEROR)
                .forces(SISTERS, 2, "carthag")
                .forces(EMPEROR, 1, "carthag")
                .elites(EMPEROR, 1, "carthag")
                .arrange(it -> it.set(Advisors.ADVISED, List.of(new Territory("carthag"))))
                .hand(CHOAM, "trip-to-gamont")
                .at(Phases.MENTAT);
        game.fork()
                .as(CHOAM)
                .sends("trip-to-gamont", "force", "sardaukar@carthag:11")
                .expect(EMPEROR)
                .elites(0, "carthag")
                .forces(1, "carthag");
        game.as(CHOAM)
                .sends("trip-to-gamont", "force", "bene-gesserit-forces@carthag:11")
                .expect(SISTERS)
                .forces(1, "carthag")
                .occupies(false, "carthag");
    }
}
