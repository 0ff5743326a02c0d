package org.sietch.tleilaxu.leader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;
import static org.sietch.tleilaxu.TleilaxuGames.PLAIN;
import static org.sietch.tleilaxu.TleilaxuGames.captive;
import static org.sietch.tleilaxu.TleilaxuGames.ghola;
import static org.sietch.tleilaxu.TleilaxuGames.quote;
import static org.sietch.tleilaxu.TleilaxuGames.request;
import static org.sietch.tleilaxu.TleilaxuGames.revival;
import static org.sietch.tleilaxu.TleilaxuGames.withKwisatzHaderach;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Seat;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.tleilaxu.Tleilaxu;

class LeadersTest {
    private static final String GROW = "grow-ghola";

    @Test
    @Covers({"IXT-C18", "TLX-26", "TLX-27"})
    void zoalCopiesTheDiscAndNoBonus() {
        var game = withKwisatzHaderach(
                PLAIN.advanced(ATREIDES, TLEILAXU).hand(ATREIDES, "stunner").forces(TLEILAXU, 8, "carthag"));
        BiFunction<Integer, String, Play> fought = (dial, weapon) -> game.fork()
                .as(ATREIDES)
                .plans(2, "thufir-hawat", "companion", "kwisatz-haderach", "weapon", weapon, "spice", 0)
                .as(TLEILAXU)
                .plans(dial, "zoal", "spice", 0)
                .allPass();

        assertThat(fought.apply(3, "none").chronicle(null)).containsPattern("9\\D+8");
        var killed = fought.apply(3, "stunner");
        assertThat(killed.chronicle(null)).containsPattern("9\\D+3");
        killed.expect(ATREIDES).spice(15);
    }

    @Test
    @Covers({"TLX-26", "TLX-27"})
    void zoalKeepsADeadLeadersStrengthAndHasNoneAgainstAHero() {
        Supplier<Scenario> start = () -> PLAIN.basic(EMPEROR, TLEILAXU)
                .hand(TLEILAXU, "stunner")
                .hand(EMPEROR, "cheap-hero")
                .forces(EMPEROR, 6, "carthag")
                .forces(TLEILAXU, 2, "carthag");

        start.get()
                .fight()
                .as(EMPEROR)
                .plans(5, "hasimir-fenring")
                .as(TLEILAXU)
                .plans(0, "zoal", "weapon", "stunner")
                .allPass()
                .expect(TLEILAXU)
                .forces(2, "carthag");
        start.get()
                .fight()
                .as(EMPEROR)
                .plans(0, "cheap-hero")
                .as(TLEILAXU)
                .plans(0, "zoal")
                .allPass()
                .expect(TLEILAXU)
                .tanks(2);
        start.get()
                .traitors(EMPEROR, "zoal")
                .fight()
                .as(EMPEROR)
                .plans(0, "hasimir-fenring")
                .as(TLEILAXU)
                .plans(0, "zoal")
                .as(EMPEROR)
                .sends("call-traitor")
                .expect(EMPEROR)
                .spice(16);
        revival(start.get().dead("zoal"))
                .as(TLEILAXU)
                .sends("revive-leader")
                .passWindows()
                .expect(TLEILAXU)
                .spice(8);
    }

    @Test
    @Covers({"IXT-C19", "TLX-28", "TLX-30", "TLX-31", "TLX-32"})
    void aGholaFillsThePoolToFive() {
        Function<Scenario, Play> start = band -> revival(band.dead("blin", "stilgar", "chani")
                .traitors(FREMEN, "stilgar")
                .forces(TLEILAXU, 1, "carthag")
                .forces(FREMEN, 1, "carthag"));
        assertThat(start.apply(PLAIN.basic(TLEILAXU, FREMEN))
                        .allPass()
                        .as(TLEILAXU)
                        .actions())
                .doesNotContain(GROW);
        var game = start.apply(PLAIN.advanced(TLEILAXU, FREMEN));
        game.as(TLEILAXU).isRefused(GROW, "leader", "stilgar");

        game.as(FREMEN)
                .passes()
                .as(TLEILAXU)
                .sends(GROW, "leader", "stilgar")
                .expect(TLEILAXU)
                .spice(6);
        game.as(TLEILAXU).isRefused(GROW, "leader", "chani");
        game.as(TLEILAXU)
                .sends("revive-leader", "leader", "blin")
                .expect(TLEILAXU)
                .dead();
        assertThat(game.view(null)).contains("Gholas");
        game.idleUntil(2, Phases.BATTLE)
                .as(TLEILAXU)
                .sends("choose-battle")
                .as(TLEILAXU)
                .plans(0, "stilgar")
                .as(FREMEN)
                .plans(0, "jamis")
                .as(FREMEN)
                .sends("call-traitor")
                .expect(TLEILAXU)
                .dead("stilgar");
    }

    @Test
    @Covers({"FIELD-C26", "TLX-36", "TLX-28"})
    void aCancelledGholaWaitsATurnAndAnotherNeedNot() {
        var game = revival(PLAIN.advanced(TLEILAXU, FREMEN)
                        .spice(TLEILAXU, 20)
                        .hand(FREMEN, "karama")
                        .dead("blin", "stilgar", "chani", "chani"))
                .as(FREMEN)
                .passes();
        game.as(TLEILAXU)
                .sends(GROW, "leader", "stilgar")
                .as(FREMEN)
                .cancels("tleilaxu.ghola")
                .expect(TLEILAXU)
                .spice(20);

        assertThat(game.as(TLEILAXU).options(GROW, "leader")).containsExactly("chani");
        assertThat(game.as(TLEILAXU)
                        .passes()
                        .idleUntil(3, Phases.REVIVAL)
                        .as(FREMEN)
                        .passes()
                        .as(TLEILAXU)
                        .options(GROW, "leader"))
                .contains("stilgar");
    }

    @Test
    @Covers("TLX-29")
    void someLeadersAreNeverGholas() {
        var game = revival(PLAIN.advanced(TLEILAXU, ATREIDES, CHOAM, HARKONNEN)
                .dead("blin", "kwisatz-haderach", "auditor", "duncan-idaho")
                .arrange(start -> Leaders.of(start)
                        .killUnseen(
                                start,
                                start.lookup(Leader.ALL, "thufir-hawat"),
                                2,
                                Audience.of(new Seat(HARKONNEN), new Seat(ATREIDES)))));

        assertThat(game.allPass().as(TLEILAXU).options(GROW, "leader")).containsExactly("duncan-idaho");
    }

    @Test
    @Covers("TLX-30")
    void captivesAndGholasCountTowardFive() {
        var game = revival(PLAIN.advanced(TLEILAXU, HARKONNEN, FREMEN)
                .dead("blin", "chani")
                .arrange(ghola("stilgar"))
                .arrange(captive("wykk")));

        assertThat(game.allPass().as(TLEILAXU).actions())
                .contains("revive-leader")
                .doesNotContain(GROW);
    }

    @Test
    @Covers("TLX-31")
    void aCapturedGholaGoesBackToTheTleilaxu() {
        var game = PLAIN.advanced(HARKONNEN, FREMEN, TLEILAXU)
                .arrange(ghola("stilgar"))
                .arrange(captive("stilgar"))
                .forces(HARKONNEN, 1, "carthag")
                .forces(FREMEN, 1, "carthag")
                .fight();

        game.as(HARKONNEN).plans(0, "stilgar").as(FREMEN).plans(0, "jamis").finishPhase();
        assertThat(game.faces(Leaders.held(Tleilaxu.SEAT))).contains("stilgar");
    }

    @Test
    @Covers("TLX-32")
    void noGholaCardRevivesADeadGhola() {
        for (String player : List.of(TLEILAXU, FREMEN)) {
            var game = revival(PLAIN.advanced(TLEILAXU, FREMEN)
                    .arrange(ghola("stilgar"))
                    .dead("stilgar", "blin", "chani")
                    .hand(player, "tleilaxu-ghola"));

            assertThat(game.as(player).options("ghola", "leader"))
                    .containsExactly(player.equals(FREMEN) ? "chani" : "blin");
        }
    }

    @Test
    @Covers({"TLX-32", "TLX-33"})
    void aDeadGholaIsRegrownOrSoldAndNeverBlocksItsFaction() {
        Supplier<Scenario> start = () -> PLAIN.advanced(TLEILAXU, FREMEN)
                .arrange(ghola("stilgar"))
                .dead("blin", "chani", "otheym", "jamis", "shadout-mapes")
                .dead("chani", "otheym", "jamis", "shadout-mapes");
        assertThat(revival(start.get()).as(FREMEN).actions())
                .contains("revive-leader")
                .doesNotContain("request-leader");

        var game = revival(start.get().dead("stilgar"));
        assertThat(game.as(FREMEN).options("revive-leader", "leader"))
                .contains("chani")
                .doesNotContain("stilgar");
        assertThat(game.as(FREMEN).options("request-leader", "leader")).containsExactly("stilgar");
        game.fork()
                .as(FREMEN)
                .passes()
                .as(TLEILAXU)
                .sends(GROW, "leader", "stilgar")
                .expect(TLEILAXU)
                .dead("blin");
        quote(request(game, FREMEN, "stilgar"), FREMEN, 6)
                .as(FREMEN)
                .sends("accept-leader-price")
                .expect(TLEILAXU)
                .spice(16);
        assertThat(game.faces(Leaders.held(new Seat(FREMEN)))).containsExactly("stilgar");
        assertThat(game.view(null)).doesNotContain("Gholas");
    }
}
