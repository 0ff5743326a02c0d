package org.sietch.moritani;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.moritani.Games.PLANT;
import static org.sietch.moritani.Games.advanced;
import static org.sietch.moritani.Games.basic;
import static org.sietch.moritani.Games.reveal;
import static org.sietch.testkit.scenario.Factions.ECAZ;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.MORITANI;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;

import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Piece;
import org.sietch.moritani.terror.Face;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class BattlesTest {
    private static final String ASSASSINATE = "assassinate-leader";
    private static final String FENRING = "hasimir-fenring";

    @Test
    @Covers({"MOR-30", "MOR-32", "MOR-34", "ECM-C33"})
    void aDefeatLetsThemKillAnotherLeaderOnceForEachFaction() {
        var game = lose(twice(advanced(MORITANI, EMPEROR)).traitors(MORITANI, FENRING, "caid", "burseg", "lupino-ord"));
        assertThat(game.as(MORITANI).options(ASSASSINATE, "traitor")).containsExactlyInAnyOrder(FENRING, "burseg");
        game.as(MORITANI).sends(ASSASSINATE, "traitor", FENRING).expect(EMPEROR).dead(FENRING);
        game.expect(MORITANI).spice(16);

        game.as(MORITANI)
                .sends("choose-battle")
                .as(MORITANI)
                .plans(0, "trin-kronos")
                .as(EMPEROR)
                .plans(0, "captain-aramsham")
                .allPass()
                .expectPhaseOver();

        assertThat(game.idleUntil(2, Phases.MENTAT).faces(Leaders.traitors(Moritani.SEAT)))
                .hasSize(4)
                .doesNotContain(FENRING);
        assertThat(game.faces(Leaders.TRAITOR_DECK)).doesNotContain(FENRING);
    }

    @Test
    @Covers("MOR-6")
    void theNewTraitorComesAfterExtortionAndBeforeTerrorAndTheFaceDancer() {
        var game = reveal(
                        advanced(EMPEROR, MORITANI, TLEILAXU)
                                .forces(MORITANI, 1, "carthag")
                                .traitors(MORITANI, FENRING)
                                .traitors(TLEILAXU, "burseg"),
                        Face.EXTORTION)
                .idleUntil(2, Phases.BATTLE);
        game.as(EMPEROR)
                .sends("choose-battle")
                .as(MORITANI)
                .plans(0, "vando-terboli")
                .as(EMPEROR)
                .plans(0, "caid")
                .allPass()
                .as(MORITANI)
                .sends(ASSASSINATE);

        game.idleUntil(2, Phases.MENTAT).expectAwaited(EMPEROR);
        assertThat(game.faces(Leaders.traitors(Moritani.SEAT))).isEmpty();
        assertThat(game.allPass().allPass().as(MORITANI).actions()).contains(PLANT);
        assertThat(game.faces(Leaders.traitors(Moritani.SEAT))).hasSize(1);
        assertThat(game.allPass().as(TLEILAXU).actions()).contains("swap-face-dancer");
    }

    @Test
    @Covers("MOR-31")
    void aDeadLeaderPaysNothingAndACaptiveDiesWhereItIs() {
        lose(once(advanced(MORITANI, EMPEROR)).traitors(MORITANI, FENRING).dead(FENRING))
                .as(MORITANI)
                .sends(ASSASSINATE)
                .expect(MORITANI)
                .spice(10);

        Piece disc = new Piece(Leader.TYPE, FENRING);
        lose(once(advanced(MORITANI, EMPEROR, HARKONNEN))
                        .traitors(MORITANI, FENRING)
                        .arrange(it ->
                                it.move(disc, Leaders.held(new Seat(EMPEROR)), Leaders.held(new Seat(HARKONNEN)))))
                .as(MORITANI)
                .sends(ASSASSINATE)
                .expect(EMPEROR)
                .dead(FENRING);
    }

    @Test
    @Covers({"MOR-34", "MOR-30", "ECM-C33"})
    void theQuestionDependsOnPublicFactsOnly() {
        Function<String, Play> holding =
                traitor -> lose(once(advanced(MORITANI, EMPEROR)).traitors(MORITANI, traitor))
                        .expectAwaited(MORITANI)
                        .as(MORITANI)
                        .passes();
        assertThat(holding.apply(FENRING).received(EMPEROR))
                .isEqualTo(holding.apply("lupino-ord").received(EMPEROR));

        lose(once(basic(MORITANI, EMPEROR)).traitors(MORITANI, FENRING)).expectPhaseOver();
        once(advanced(MORITANI, EMPEROR))
                .traitors(MORITANI, FENRING)
                .hand(MORITANI, "stunner")
                .fight()
                .as(MORITANI)
                .plans(0, "vando-terboli", "weapon", "stunner")
                .as(EMPEROR)
                .plans(3, "caid", "spice", 3)
                .allPass()
                .expectPhaseOver()
                .expect(MORITANI)
                .tanks(1);
        once(advanced(MORITANI, EMPEROR))
                .traitors(MORITANI, FENRING)
                .traitors(EMPEROR, "vando-terboli")
                .fight()
                .as(MORITANI)
                .plans(0, "vando-terboli")
                .as(EMPEROR)
                .plans(0, "caid")
                .as(EMPEROR)
                .sends("call-traitor")
                .allPass()
                .expectPhaseOver();
    }

    @Test
    @Covers("MOR-33")
    void anOrdinaryTraitorCallEndsThePower() {
        var game = twice(advanced(MORITANI, EMPEROR))
                .traitors(MORITANI, FENRING, "burseg")
                .at(Phases.BATTLE)
                .as(MORITANI)
                .sends("choose-battle", "territory", "carthag")
                .as(MORITANI)
                .plans(0, "trin-kronos")
                .as(EMPEROR)
                .plans(0, "burseg")
                .as(MORITANI)
                .sends("call-traitor")
                .allPass();
        game.as(MORITANI)
                .sends("choose-battle")
                .as(MORITANI)
                .plans(0, "vando-terboli")
                .as(EMPEROR)
                .plans(0, "caid")
                .allPass()
                .expectPhaseOver();
    }

    @Test
    @Covers({"ECAZ-32", "FIELD-C32"})
    void ecazAloneNamesTheLeadAndThereIsOneBattle() {
        var game = basic(MORITANI, ECAZ, GUILD)
                .allied(ECAZ, GUILD)
                .forces(ECAZ, 3, "arrakeen")
                .forces(GUILD, 4, "arrakeen")
                .forces(MORITANI, 5, "arrakeen")
                .at(Phases.BATTLE);
        game.as(MORITANI)
                .sends("choose-battle", "opponent", GUILD)
                .expectAwaited(ECAZ)
                .as(ECAZ)
                .sends("name-lead", "lead", ECAZ)
                .as(ECAZ)
                .plans(0, "bindikk-narvi")
                .as(MORITANI)
                .plans(0, "lupino-ord")
                .allPass()
                .expectPhaseOver()
                .expect(GUILD)
                .tanks(4);
    }

    static Scenario once(Scenario start) {
        return start.forces(MORITANI, 1, "carthag").forces(EMPEROR, 5, "carthag");
    }

    private static Scenario twice(Scenario start) {
        return once(start).forces(MORITANI, 1, "arrakeen").forces(EMPEROR, 5, "arrakeen");
    }

    /** The Moritani lose to Caid, and nobody calls a traitor. */
    private static Play lose(Scenario start) {
        return start.at(Phases.BATTLE)
                .as(MORITANI)
                .sends("choose-battle", "territory", "carthag")
                .as(MORITANI)
                .plans(0, "vando-terboli")
                .as(EMPEROR)
                .plans(0, "caid")
                .allPass();
    }
}
