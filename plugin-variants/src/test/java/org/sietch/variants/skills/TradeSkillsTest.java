package org.sietch.variants.skills;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.RICHESE;
import static org.sietch.variants.Tables.SKILLS;
import static org.sietch.variants.Tables.behind;
import static org.sietch.variants.Tables.finish;
import static org.sietch.variants.Tables.inFront;
import static org.sietch.variants.Tables.plan;
import static org.sietch.variants.Tables.skilled;
import static org.sietch.variants.Tables.until;
import static org.sietch.variants.Tables.won;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.board.Territory;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Seat;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.testkit.scenario.Scenarios;

/** The skills that act on payments, shipments and moves. */
class TradeSkillsTest {
    private static final String SIETCH = "habbanya-sietch";
    private static final String FLAT = "the-great-flat";

    @Test
    @Covers({"CHOAM-C20", "SKILL-14", "SKILL-17", "SKILL-19"})
    void theBureaucratAndTheBankerWatchPurchases() {
        var game = watchers(SKILLS.basic(GUILD, EMPEROR, FREMEN, HARKONNEN))
                .spice(GUILD, 17)
                .at(Phases.BIDDING);
        until(buys(game, GUILD, 6), FREMEN, Bureaucrat.TAX).as(FREMEN).sends(Bureaucrat.TAX);
        game.expect(GUILD).spice(11);
        game.expect(EMPEROR).spice(14);
        buys(game, GUILD, 7).expect(EMPEROR).spice(21);
        game.expect(HARKONNEN).bribes(0);
        buys(game, EMPEROR, 4).expect(HARKONNEN).spice(10).bribes(1);
        buys(game, EMPEROR, 5).expect(HARKONNEN).bribes(1);
    }

    @Test
    @Covers({"SKILL-14", "SKILL-17"})
    void theBureaucratIsAskedAtEachLargePaymentBetweenOthers() {
        var game = watchers(SKILLS.basic(GUILD, EMPEROR, FREMEN, HARKONNEN))
                .spice(GUILD, 30)
                .at(Phases.SHIPMENT);
        bribe(game, GUILD, EMPEROR, 4).expectAwaited(GUILD);
        bribe(game, GUILD, FREMEN, 5).expectAwaited(GUILD);
        bribe(game, FREMEN, HARKONNEN, 5).expectAwaited(GUILD);
        bribe(game, GUILD, EMPEROR, 5).as(FREMEN).passes().expect(EMPEROR).bribes(9);
        bribe(game, GUILD, EMPEROR, 5)
                .as(FREMEN)
                .sends(Bureaucrat.TAX)
                .expect(EMPEROR)
                .bribes(12);
    }

    @Test
    @Covers("SKILL-14")
    void eachPartOfASplitPaymentIsJudgedByItself() {
        var game = watchers(SKILLS.withModule(Homeworld.MODULE).basic(EMPEROR, GUILD, FREMEN, HARKONNEN))
                .tanks(GUILD, 18)
                .at(Phases.SHIPMENT);
        game.fork().as(EMPEROR).ships(9, SIETCH).expectAwaited(FREMEN);
        game.fork().as(EMPEROR).ships(7, SIETCH).expect(HARKONNEN).bribes(0);
        game.as(EMPEROR)
                .ships(8, SIETCH)
                .expectAwaited(EMPEROR)
                .expect(HARKONNEN)
                .bribes(1);
    }

    @Test
    @Covers("SKILL-19")
    void theBankersSpiceWaitsAndOutlivesTheLeader() {
        var game = SKILLS.basic(EMPEROR, HARKONNEN)
                .arrange(skilled("umman-kudu", Skill.SPICE_BANKER))
                .forces(HARKONNEN, 1, SIETCH)
                .hand(EMPEROR, "chaumas")
                .at(Phases.SHIPMENT);
        var small = game.fork().as(EMPEROR).ships(3, SIETCH).as(EMPEROR).passes();
        small.as(HARKONNEN).ships(4, "carthag").expect(HARKONNEN).bribes(0);
        game.as(EMPEROR)
                .ships(4, SIETCH)
                .idleUntil(2, Phases.BATTLE)
                .as(EMPEROR)
                .sends("choose-battle");
        finish(plan(
                plan(behind(game, HARKONNEN), HARKONNEN, 0, "umman-kudu"), EMPEROR, 0, "caid", "weapon", "chaumas"));
        game.expect(HARKONNEN).dead("umman-kudu").spice(10).bribes(1);
        game.idleUntil(3, Phases.STORM).expect(HARKONNEN).spice(11);
    }

    @Test
    @Covers({"CHOAM-C26", "SKILL-26"})
    void thePlanetologistMovesFartherOrFromTwoTerritories() {
        var game = SKILLS.basic(GUILD, EMPEROR)
                .arrange(skilled("master-bewt", Skill.PLANETOLOGIST))
                .forces(GUILD, 2, "funeral-plain")
                .forces(GUILD, 3, "the-greater-flat")
                .at(Phases.SHIPMENT);
        var far = game.fork().as(GUILD).moves(2, "funeral-plain", "sietch-tabr");
        far.expect(GUILD).forces(2, "sietch-tabr");
        assertThat(far.as(GUILD).actions()).doesNotContain("move", Planetologist.CONVERGE);
        game.as(GUILD).isRefused("move", "from", "funeral-plain", "to", "polar-sink", "forces", 2);

        assertThat(game.as(GUILD).options(Planetologist.CONVERGE, "territory")).containsExactly(FLAT);
        game.as(GUILD).sends(Planetologist.CONVERGE).as(GUILD).moves(2, "funeral-plain", FLAT);
        game.as(GUILD).moves(3, "the-greater-flat", FLAT).expect(GUILD).forces(5, FLAT);
        assertThat(game.as(GUILD).actions()).doesNotContain("move", Planetologist.CONVERGE);
    }

    @Test
    @Covers("SKILL-26")
    void thePlanetologistNeverPassesThree() {
        var game = SKILLS.basic(GUILD, EMPEROR)
                .arrange(skilled("master-bewt", Skill.PLANETOLOGIST))
                .forces(GUILD, 2, "arrakeen")
                .at(Phases.SHIPMENT);
        assertThat(game.as(GUILD).options("move", "to")).contains("carthag:11").doesNotContain("sietch-tabr:14");
    }

    @Test
    @Covers("SKILL-30")
    void theSandmasterGathersAlongTheRouteItNames() {
        var game = SKILLS.basic(EMPEROR, GUILD)
                .arrange(skilled("caid", Skill.SANDMASTER))
                .forces(EMPEROR, 1, "arrakeen")
                .forces(EMPEROR, 2, "the-greater-flat")
                .spiceAt("the-greater-flat", 2)
                .spiceAt(FLAT, 2)
                .spiceAt("funeral-plain", 2)
                .at(Phases.SHIPMENT);
        game.as(EMPEROR).ships(1, FLAT).expect(EMPEROR).spice(8);
        game.as(EMPEROR).moves(2, "the-greater-flat", "funeral-plain");
        assertThat(game.as(EMPEROR).options(Sandmaster.GATHER, "by-way-of"))
                .containsExactlyInAnyOrder("funeral-plain, the-great-flat", "funeral-plain");
        game.as(EMPEROR)
                .sends(Sandmaster.GATHER, "by-way-of", "funeral-plain, the-great-flat")
                .expect(EMPEROR)
                .spice(10);
        assertThat(List.of(game.spiceAt("the-greater-flat"), game.spiceAt(FLAT), game.spiceAt("funeral-plain")))
                .containsExactly(2, 1, 1);
    }

    @Test
    @Covers({"CHOAM-C22", "SKILL-32"})
    void theSmugglerSendsAForceBesideANoField() {
        var game = smuggler(SKILLS).forces(GUILD, 1, "carthag").at(Phases.SHIPMENT);
        assertThat(game.fork()
                        .as(RICHESE)
                        .sends("ship-no-field", "token", 3, "to", "carthag")
                        .as(RICHESE)
                        .actions())
                .doesNotContain(Smuggler.SMUGGLE);
        game.fork()
                .as(RICHESE)
                .ships(3, "red-chasm")
                .as(RICHESE)
                .sends(Smuggler.SMUGGLE)
                .expect(RICHESE)
                .spice(4)
                .forces(4, "red-chasm");
        game.as(RICHESE)
                .sends("ship-no-field", "token", 3, "to", SIETCH)
                .as(RICHESE)
                .sends(Smuggler.SMUGGLE);
        game.expect(RICHESE).spice(9).reserves(19);
        assertThat(Stack.total(Forces.in(game.table(), new Seat(RICHESE), new Territory(SIETCH))))
                .isEqualTo(2);
    }

    @Test
    @Covers("SKILL-32")
    void theSmugglerNeedsAShipmentFromOffPlanetAndKeepsAPromise() {
        var fremen = SKILLS.basic(FREMEN, GUILD)
                .arrange(skilled("jamis", Skill.SMUGGLER))
                .at(Phases.SHIPMENT);
        String arrival = fremen.as(FREMEN).actions().get(0);
        assertThat(finish(fremen.as(FREMEN).sends(arrival, "to", FLAT, "forces", 2)))
                .doesNotContain(Smuggler.SMUGGLE);

        var game = smuggler(SKILLS).hand(GUILD, "truthtrance").at(Phases.SHIPMENT);
        game.as(GUILD)
                .sends("truthtrance-shipment", "territory", SIETCH, "number", 3)
                .as(RICHESE)
                .sends("no");
        assertThat(finish(game.fork().as(RICHESE).ships(1, SIETCH))).contains(Smuggler.SMUGGLE);
        assertThat(finish(game.as(RICHESE).ships(2, SIETCH))).doesNotContain(Smuggler.SMUGGLE);
    }

    @Test
    @Covers({"NEXUS-C36", "NRICH-38"})
    void theSmugglerDoesNotJoinAPair() {
        var game = SKILLS.withModule(NexusCards.MODULE)
                .advanced(RICHESE, EMPEROR)
                .arrange(skilled("talis-balt", Skill.SMUGGLER))
                .nexusCard(RICHESE, RICHESE)
                .at(Phases.SHIPMENT);
        game.as(RICHESE)
                .sends("two-no-fields", "open", 5, "hidden", 3, "to", SIETCH)
                .as(RICHESE)
                .isRefused(Smuggler.SMUGGLE);
        game.expect(RICHESE).forces(5, SIETCH);
        game.as(RICHESE)
                .sends("reveal-no-field")
                .as(RICHESE)
                .passes()
                .as(EMPEROR)
                .ships(1, SIETCH);
        game.idleUntil(2, Phases.BATTLE).as(RICHESE).sends("choose-battle");
        plan(plan(inFront(game, RICHESE), RICHESE, 8, "ein-calimar", "spice", 8), EMPEROR, 0, "caid");
        won(game, RICHESE, 13, 3);
    }

    @Test
    @Covers("NRICH-21")
    void theSmugglerDoesNotJoinTheSecretAlly() {
        var game = SKILLS.withModule(NexusCards.MODULE)
                .basic(EMPEROR, GUILD)
                .arrange(skilled("caid", Skill.SMUGGLER))
                .nexusCard(EMPEROR, RICHESE)
                .at(Phases.SHIPMENT);
        assertThat(finish(game.fork().as(EMPEROR).ships(3, SIETCH))).contains(Smuggler.SMUGGLE);
        assertThat(finish(game.as(EMPEROR).sends("richese-card-ship", "to", SIETCH, "forces", 3)))
                .doesNotContain(Smuggler.SMUGGLE);
    }

    private static Scenario smuggler(Scenarios scenarios) {
        return scenarios.basic(RICHESE, GUILD).arrange(skilled("talis-balt", Skill.SMUGGLER));
    }

    private static Scenario watchers(Scenario scenario) {
        return scenario.arrange(skilled("jamis", Skill.BUREAUCRAT))
                .arrange(skilled("umman-kudu", Skill.SPICE_BANKER))
                .deck("shield", "snooper", "kulon", "baliset");
    }

    private static Play bribe(Play game, String from, String to, int amount) {
        return game.as(from).sends("bribe", "target", to, "amount", amount);
    }

    private static Play buys(Play game, String buyer, int price) {
        until(game, buyer, "bid").as(buyer).bids(price);
        while (!game.awaited().contains(buyer)
                && game.table().get(Auctions.STANDING).isPresent()
                && !game.as(FREMEN).actions().contains(Bureaucrat.TAX)) game.allPass();
        if (game.as(buyer).actions().contains("pay-spice")) game.as(buyer).sends("pay-spice");
        return game.passWindows();
    }
}
