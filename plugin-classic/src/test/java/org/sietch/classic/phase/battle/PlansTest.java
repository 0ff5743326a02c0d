package org.sietch.classic.phase.battle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.classic.Classic.advanced;
import static org.sietch.classic.Classic.basic;
import static org.sietch.classic.Classic.fight;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class PlansTest {
    @Test
    @Covers({"BATTLE-7", "SECRET-2"})
    void aSealedPlanIsFinalAndSecret() {
        BiFunction<Integer, String, Play> sealed =
                (dial, weapon) -> fight(duel(basic(GUILD, EMPEROR)).hand(GUILD, "lasgun"))
                        .as(GUILD)
                        .plans(dial, "staban-tuek", "weapon", weapon);
        assertThat(sealed.apply(0, "none").received(EMPEROR))
                .isEqualTo(sealed.apply(3, "lasgun").received(EMPEROR));
        sealed.apply(0, "none").as(GUILD).isRefused("battle-plan");
    }

    @Test
    @Covers({"BATTLE-8", "BATTLE-10", "BATTLE-12", "CARD-3", "CARD-12"})
    void slotsTakeOnlyTheirOwnCards() {
        var guild = fight(duel(basic(GUILD, EMPEROR)).hand(GUILD, "stunner", "snooper", "kulon", "hajr"))
                .as(GUILD);
        assertThat(guild.options("battle-plan", "dial", "leader", "guild-rep")).containsExactly("0", "1", "2", "3");
        assertThat(guild.options("battle-plan", "leader")).hasSize(5).doesNotContain("none");
        assertThat(guild.options("battle-plan", "weapon", "leader", "guild-rep"))
                .containsExactly("none", "stunner", "kulon");
        assertThat(guild.options("battle-plan", "defense", "leader", "guild-rep"))
                .containsExactly("none", "snooper", "kulon");
        guild.isRefused("battle-plan", "leader", "guild-rep", "weapon", "kulon", "defense", "kulon");
    }

    @Test
    @Covers({"BATTLE-10", "CARD-10", "CARD-11", "CARD-12", "BATTLE-16", "BATTLE-29"})
    void aCheapHeroLeadsAtStrengthZero() {
        var game = fight(duel(basic(GUILD, EMPEROR))
                .dead("staban-tuek", "master-bewt", "esmar-tuek", "soo-soo-sook", "guild-rep")
                .hand(GUILD, "cheap-hero", "kulon", "baliset")
                .hand(EMPEROR, "stunner"));
        assertThat(game.as(GUILD).options("battle-plan", "leader")).containsExactly("cheap-hero");
        game.as(GUILD)
                .plans(3, "cheap-hero", "weapon", "kulon", "defense", "baliset")
                .as(EMPEROR)
                .plans(0, "caid", "weapon", "stunner")
                .expectAwaited(GUILD)
                .allPass();
        game.as(GUILD)
                .sends("keep-cards", "discard", List.of("kulon"))
                .expect(GUILD)
                .hand("baliset")
                .spice(10);
        assertThat(game.chronicle(null)).contains("wins the tie at 3", "keeps Baliset");
        game.expect(EMPEROR).dead();
    }

    @Test
    @Covers({"BASE-C44", "BATTLE-9", "BATTLE-10", "BATTLE-11", "CARD-23"})
    void withoutALeaderNoCardCanBePlayed() {
        var game = duel(basic(GUILD, EMPEROR))
                .dead("master-bewt", "esmar-tuek", "soo-soo-sook", "guild-rep")
                .hand(GUILD, "crysknife", "tleilaxu-ghola")
                .forces(GUILD, 1, "tueks-sietch")
                .forces(EMPEROR, 1, "tueks-sietch")
                .at(Phases.BATTLE);
        game.as(GUILD)
                .sends("choose-battle", "territory", "tueks-sietch")
                .as(GUILD)
                .plans(0, "staban-tuek")
                .as(EMPEROR)
                .plans(0, "caid")
                .allPass()
                .as(GUILD)
                .sends("choose-battle");
        game.as(GUILD).isRefused("battle-plan", "leader", "none", "weapon", "crysknife");
        assertThat(game.fork().as(GUILD).plans(1, "none").chronicle(EMPEROR)).endsWith("and has no leader.");

        game.as(GUILD).sends("ghola", "leader", "master-bewt").as(GUILD).isRefused("battle-plan", "leader", "none");
        game.as(GUILD).plans(1, "master-bewt", "weapon", "crysknife");
    }

    @Test
    @Covers("CARD-23")
    void aGholaLeaderMayFightElsewhereInThePhaseItDied() {
        var game = duel(basic(GUILD, EMPEROR))
                .hand(GUILD, "tleilaxu-ghola")
                .traitors(EMPEROR, "staban-tuek")
                .forces(GUILD, 1, "arrakeen")
                .forces(EMPEROR, 1, "arrakeen")
                .at(Phases.BATTLE);
        game.as(GUILD)
                .sends("choose-battle", "territory", "arrakeen")
                .as(GUILD)
                .plans(0, "staban-tuek")
                .as(EMPEROR)
                .plans(0, "caid")
                .as(EMPEROR)
                .sends("call-traitor")
                .allPass();
        assertThat(game.as(GUILD)
                        .sends("ghola", "leader", "staban-tuek")
                        .as(GUILD)
                        .sends("choose-battle")
                        .as(GUILD)
                        .options("battle-plan", "leader"))
                .contains("staban-tuek");
    }

    @Test
    @Covers({"BASE-C43", "BATTLE-13", "BATTLE-14", "BATTLE-15"})
    void dialAndSpiceMustMatchAnAllocation() {
        var game = fight(advanced(GUILD, EMPEROR)
                        .spice(GUILD, 4)
                        .forces(GUILD, 6, "carthag")
                        .forces(EMPEROR, 1, "carthag"))
                .as(EMPEROR)
                .plans(1, "bashar", "spice", 1);
        game.as(GUILD).isRefused("battle-plan", "leader", "guild-rep", "dial", 4, "spice", 1);
        game.as(GUILD).isRefused("battle-plan", "leader", "guild-rep", "dial", 2, "spice", 3);
        game.as(GUILD).isRefused("battle-plan", "leader", "guild-rep", "dial", 5.5, "spice", 5);
        game.fork()
                .as(GUILD)
                .plans(4, "guild-rep", "spice", 2)
                .allPass()
                .expect(GUILD)
                .tanks(6)
                .spice(2);
        game.as(GUILD)
                .plans(4, "guild-rep", "spice", 4)
                .allPass()
                .expect(GUILD)
                .tanks(4)
                .spice(0);
        game.expect(EMPEROR).spice(9);
    }

    @Test
    @Covers({"BASE-C41", "BATTLE-28", "EMP-6", "FIELD-C5"})
    void theWinnerChoosesAmongMatchingAllocations() {
        var game = fight(advanced(EMPEROR, HARKONNEN)
                .elites(EMPEROR, 1, "carthag")
                .forces(EMPEROR, 5, "carthag")
                .forces(HARKONNEN, 1, "carthag"));
        game.as(EMPEROR)
                .plans(3, "caid", "spice", 1)
                .as(HARKONNEN)
                .plans(0, "umman-kudu")
                .allPass();
        assertThat(game.as(EMPEROR).options("choose-losses", "losses"))
                .containsExactlyInAnyOrder(
                        "1 sardaukar, 2 emperor-forces", "1 sardaukar, 3 emperor-forces", "5 emperor-forces");
        game.as(EMPEROR)
                .sends("choose-losses", "losses", "5 emperor-forces")
                .expect(EMPEROR)
                .forces(1, "carthag")
                .elites(1, "carthag");

        var poor = fight(advanced(EMPEROR, GUILD)
                .spice(EMPEROR, 0)
                .elites(EMPEROR, 2, "carthag")
                .forces(EMPEROR, 2, "carthag")
                .forces(GUILD, 1, "carthag"));
        assertThat(poor.as(EMPEROR).options("battle-plan", "dial", "leader", "caid"))
                .last()
                .isEqualTo("3");
    }

    @Test
    @Covers({"BASE-C42", "EMP-7", "FRE-19", "FRE-20", "KARAMA-11"})
    void sardaukarAreOrdinaryAgainstFedaykin() {
        Supplier<Play> start = () -> fight(advanced(EMPEROR, FREMEN)
                .spice(FREMEN, 0)
                .elites(EMPEROR, 3, "carthag")
                .forces(EMPEROR, 2, "carthag")
                .elites(FREMEN, 2, "carthag")
                .forces(FREMEN, 3, "carthag")
                .hand(EMPEROR, "karama")
                .hand(FREMEN, "kulon"));
        var game = start.get().allow("fremen.fedaykin").allow("fremen.free-support");
        assertThat(game.as(EMPEROR).options("battle-plan", "dial", "leader", "caid"))
                .last()
                .isEqualTo("5");
        assertThat(game.as(EMPEROR).options("battle-plan", "spice", "leader", "caid", "dial", 5))
                .containsExactly("5");
        assertThat(game.as(EMPEROR).options("battle-plan", "spice", "leader", "caid", "dial", 3))
                .doesNotContain("0");
        assertThat(fremenDials(game)).containsExactly("0", "1", "2", "3", "4", "5", "6", "7");
        assertThat(fremenDials(start.get().as(EMPEROR).cancels("fremen.fedaykin")))
                .last()
                .isEqualTo("5");
        assertThat(fremenDials(start.get().allPass().as(EMPEROR).cancels("fremen.free-support")))
                .last()
                .isEqualTo("3.5");
    }

    @Test
    @Covers({"EMP-6", "EMP-7"})
    void sardaukarCountDoubleAgainstAFremenAllyUnlessCancelled() {
        var game = fight(advanced(EMPEROR, GUILD, FREMEN)
                .allied(GUILD, FREMEN)
                .elites(EMPEROR, 2, "carthag")
                .forces(GUILD, 1, "carthag")
                .hand(GUILD, "karama"));
        assertThat(game.fork().allow("emperor.sardaukar").as(EMPEROR).options("battle-plan", "dial", "leader", "caid"))
                .last()
                .isEqualTo("4");
        assertThat(game.as(GUILD)
                        .cancels("emperor.sardaukar")
                        .as(EMPEROR)
                        .options("battle-plan", "dial", "leader", "caid"))
                .last()
                .isEqualTo("2");
    }

    @Test
    @Covers({"SECRET-14", "SECRET-15"})
    void aSealedPlanReservesItsSpiceAndTheRevealEndsAnytimeActions() {
        var game =
                fight(duel(advanced(GUILD, EMPEROR)).spice(GUILD, 4)).as(GUILD).plans(3, "guild-rep", "spice", 3);
        game.as(GUILD).isRefused("bribe", "amount", 2);
        game.as(GUILD).sends("bribe", "amount", 1).as(EMPEROR).plans(0, "caid");
        assertThat(game.as(EMPEROR).actions()).containsExactly("pass");
    }

    private static List<String> fremenDials(Play game) {
        return game.as(FREMEN).options("battle-plan", "dial", "leader", "jamis");
    }

    private static Scenario duel(Scenario scenario) {
        return scenario.forces(GUILD, 3, "carthag").forces(EMPEROR, 3, "carthag");
    }
}
