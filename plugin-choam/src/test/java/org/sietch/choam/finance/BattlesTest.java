package org.sietch.choam.finance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.choam.Games.advanced;
import static org.sietch.choam.Games.fight;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class BattlesTest {
    @Test
    @Covers({"CHOAM-C13", "CHOAM-38", "CHOAM-40", "CHOAM-41", "CHOAM-51"})
    void choamTakesHalfOfEachSidesSupport() {
        var game = fight(duel(advanced(GUILD, EMPEROR, CHOAM))
                        .traitors(GUILD, "caid")
                        .hand(GUILD, "lasgun", "shield")
                        .hand(EMPEROR, "karama"))
                .passWindows();
        game.fork()
                .as(GUILD)
                .plans(1, "guild-rep", "spice", 1)
                .as(EMPEROR)
                .plans(1, "caid", "spice", 1)
                .allPass()
                .expectPhaseOver();
        game.as(EMPEROR).plans(3, "caid", "spice", 3);
        game.fork()
                .as(GUILD)
                .plans(5, "staban-tuek", "weapon", "lasgun", "defense", "shield")
                .allPass()
                .allow("choam.support-income")
                .expect(CHOAM)
                .spice(13);

        game.as(GUILD)
                .plans(5, "staban-tuek")
                .fork()
                .as(GUILD)
                .sends("call-traitor")
                .allPass()
                .expectPhaseOver()
                .expect(CHOAM)
                .spice(10);
        game.allPass()
                .fork()
                .as(EMPEROR)
                .cancels("choam.support-income")
                .expect(CHOAM)
                .spice(10);
        game.allow("choam.support-income").expect(CHOAM).spice(13);
    }

    @Test
    @Covers({"CHOAM-36", "CHOAM-37", "CHOAM-39", "CHOAM-41", "CHOAM-51"})
    void choamPaysForItsAllyInSecret() {
        Supplier<Play> start = () -> fight(duel(advanced(GUILD, EMPEROR, CHOAM))
                        .allied(GUILD, CHOAM)
                        .spice(GUILD, 3)
                        .hand(EMPEROR, "karama"))
                .passWindows();
        IntFunction<Play> sealed = share -> start.get()
                .as(CHOAM)
                .sends("fund-support", "amount", 6 - share / 4)
                .as(GUILD)
                .plans(4, "staban-tuek", "spice", 4, "sponsored", share);
        IntFunction<Play> fought = share ->
                sealed.apply(share).as(EMPEROR).plans(0, "caid").allPass().allow("choam.support-income");
        fought.apply(1).expect(CHOAM).spice(10 - 1 + 1);
        fought.apply(1).expect(GUILD).spice(0);
        fought.apply(4).expect(CHOAM).spice(6);
        assertThat(fought.apply(1).received(EMPEROR)).isEqualTo(fought.apply(4).received(EMPEROR));
        sealed.apply(4).as(CHOAM).isRefused("bribe", "amount", 7);
        sealed.apply(4).as(CHOAM).sends("bribe", "amount", 6);

        var alone = fight(duel(advanced(GUILD, EMPEROR, CHOAM))
                        .allied(GUILD, CHOAM)
                        .spice(GUILD, 3)
                        .hand(EMPEROR, "karama"))
                .as(EMPEROR)
                .cancels("choam.ally-support");
        alone.as(GUILD).isRefused("battle-plan", "leader", "guild-rep", "dial", 5);
    }

    @Test
    @Covers({"CHOAM-C14", "CHOAM-43", "CHOAM-45", "CHOAM-46", "CHOAM-47", "CHOAM-51"})
    void theAuditorSeesTwoUnusedCardsUnlessPaid() {
        IntFunction<Play> audit = seed -> fight(advanced(EMPEROR, CHOAM, GUILD)
                        .seed(seed)
                        .allied(CHOAM, GUILD)
                        .forces(EMPEROR, 1, "carthag")
                        .forces(CHOAM, 1, "carthag")
                        .hand(EMPEROR, "shield", "karama", "kulon", "hajr"))
                .as(EMPEROR)
                .plans(0, "caid", "defense", "shield")
                .as(CHOAM)
                .plans(0, "auditor")
                .allPass()
                .as(EMPEROR)
                .sends("keep-cards")
                .as(CHOAM)
                .sends("audit");
        audit.apply(0)
                .as(EMPEROR)
                .cancels("choam.audit")
                .expectPhaseOver()
                .expect(CHOAM)
                .spice(10);
        var paid = audit.apply(0).allPass().as(EMPEROR).sends("pay-auditor");
        paid.expect(CHOAM).spice(12);
        assertThat(paid.chronicle(CHOAM)).doesNotContain("Emperor holds");

        var games = IntStream.range(0, 6)
                .mapToObj(seed -> audit.apply(seed).allPass().as(EMPEROR).passes())
                .toList();
        var seen = games.stream()
                .map(game -> game.chronicle(CHOAM)
                        .lines()
                        .filter(line -> line.startsWith("Emperor holds"))
                        .findFirst()
                        .orElseThrow())
                .distinct()
                .toList();
        assertThat(seen)
                .hasSizeGreaterThan(1)
                .allSatisfy(line -> assertThat(line).contains(" and ").doesNotContain("Shield", ","));
        for (String viewer : List.of(EMPEROR, GUILD))
            assertThat(games.stream().map(game -> game.received(viewer)).distinct())
                    .hasSize(1);
    }

    @Test
    @Covers({"CHOAM-43", "CHOAM-44", "CHOAM-46"})
    void aBetrayedAuditorStillSeesOne() {
        Function<Scenario, Play> betrayed = scenario -> fight(scenario.spice(EMPEROR, 0)
                        .forces(EMPEROR, 1, "carthag")
                        .forces(CHOAM, 1, "carthag")
                        .traitors(EMPEROR, "auditor"))
                .as(EMPEROR)
                .plans(0, "caid")
                .as(CHOAM)
                .plans(0, "auditor")
                .as(EMPEROR)
                .sends("call-traitor")
                .allPass();
        betrayed.apply(advanced(EMPEROR, CHOAM)).expectPhaseOver();
        assertThat(betrayed.apply(advanced(EMPEROR, CHOAM).hand(EMPEROR, "kulon", "hajr"))
                        .as(CHOAM)
                        .sends("audit")
                        .allPass()
                        .as(EMPEROR)
                        .passes()
                        .chronicle(null))
                .contains("sees 1 of");
    }

    @Test
    @Covers({"CHOAM-39", "CHOAM-46"})
    void choamsOwnSupportEarnsNothingAndWhatIsLeftPaysTheAuditor() {
        var game = fight(advanced(EMPEROR, CHOAM)
                        .spice(EMPEROR, 2)
                        .forces(EMPEROR, 5, "red-chasm")
                        .forces(CHOAM, 5, "red-chasm")
                        .hand(EMPEROR, "kulon"))
                .passWindows()
                .as(EMPEROR)
                .plans(1, "bashar", "spice", 1)
                .as(CHOAM)
                .plans(4, "auditor", "spice", 4)
                .allPass();
        game.expect(CHOAM).spice(6);
        game.as(CHOAM)
                .sends("audit")
                .allPass()
                .as(EMPEROR)
                .sends("pay-auditor")
                .expect(EMPEROR)
                .spice(0);
    }

    @Test
    @Covers({"CHOAM-48", "CHOAM-49"})
    void theAuditorAlwaysReturnsAndIsNeverCaptured() {
        String[] five = {"frankos-aru", "lady-jalma", "rajiv-londine", "duke-verdun", "viscount-tull"};
        var game =
                advanced(CHOAM, GUILD).dead("auditor", "auditor", "lady-jalma").at(Phases.REVIVAL);
        game.as(CHOAM).sends("revive-leader").expect(CHOAM).spice(8).dead("lady-jalma");
        assertThat(advanced(CHOAM, GUILD)
                        .dead(five)
                        .at(Phases.REVIVAL)
                        .as(CHOAM)
                        .options("revive-leader", "leader"))
                .containsExactly(five);

        var lost = fight(advanced(HARKONNEN, CHOAM)
                        .dead(five)
                        .forces(HARKONNEN, 1, "carthag")
                        .forces(CHOAM, 1, "carthag"))
                .as(HARKONNEN)
                .plans(0, "feyd-rautha")
                .as(CHOAM)
                .plans(0, "auditor")
                .allPass();
        assertThat(lost.as(HARKONNEN).sends("capture").chronicle(null)).contains("no leader to capture");
    }

    @Test
    @Covers({"CHOAM-48", "CHOAM-49"})
    void theAuditorIsTheTurnsOneLeaderUnlessAGholaBringsItBack() {
        var game = advanced(CHOAM, GUILD)
                .dead(
                        "auditor",
                        "auditor",
                        "frankos-aru",
                        "lady-jalma",
                        "rajiv-londine",
                        "duke-verdun",
                        "viscount-tull")
                .hand(CHOAM, "tleilaxu-ghola")
                .at(Phases.REVIVAL)
                .passWindows();
        assertThat(game.as(CHOAM).options("revive-leader", "leader")).hasSize(6);
        game.fork()
                .as(CHOAM)
                .sends("revive-leader", "leader", "auditor")
                .as(CHOAM)
                .isRefused("revive-leader");
        game.as(CHOAM)
                .sends("ghola", "leader", "auditor")
                .as(CHOAM)
                .sends("revive-leader", "leader", "viscount-tull")
                .expect(CHOAM)
                .spice(8)
                .dead("frankos-aru", "lady-jalma", "rajiv-londine", "duke-verdun");
    }

    private static Scenario duel(Scenario scenario) {
        return scenario.forces(GUILD, 5, "red-chasm").forces(EMPEROR, 5, "red-chasm");
    }
}
