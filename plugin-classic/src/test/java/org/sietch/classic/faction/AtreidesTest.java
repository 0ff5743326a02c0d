package org.sietch.classic.faction;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.classic.Classic.advanced;
import static org.sietch.classic.Classic.basic;
import static org.sietch.classic.Classic.dial;
import static org.sietch.classic.Classic.fight;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.classic.faction.atreides.KwisatzHaderach;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class AtreidesTest {
    @Test
    @Covers({"ATR-4", "ATR-5", "ATR-6"})
    void theOpponentMustPlayWhatItCommittedTo() {
        Function<String, Play> foresee =
                element -> fight(duel(advanced(ATREIDES, EMPEROR)).hand(EMPEROR, "stunner", "kulon"))
                        .as(ATREIDES)
                        .sends("prescience", "element", element)
                        .allPass();
        assertThat(foresee.apply("weapon").as(EMPEROR).options("commit", "commitment"))
                .containsExactly("none", "stunner", "kulon");
        assertThat(foresee.apply("weapon")
                        .as(EMPEROR)
                        .sends("commit", "commitment", "kulon")
                        .as(EMPEROR)
                        .options("battle-plan", "weapon", "leader", "caid"))
                .containsExactly("kulon");
        assertThat(foresee.apply("leader")
                        .as(EMPEROR)
                        .sends("commit", "commitment", "caid")
                        .as(EMPEROR)
                        .options("battle-plan", "leader"))
                .containsExactly("caid");

        var game = foresee.apply("dial").as(EMPEROR).sends("commit", "commitment", 2);
        assertThat(game.as(EMPEROR).options("battle-plan", "dial", "leader", "caid"))
                .containsExactly("2");
        assertThat(game.as(EMPEROR).options("battle-plan", "spice", "leader", "caid"))
                .containsExactly("0", "1", "2");
        assertThat(game.chronicle(ATREIDES)).contains("Foreseen, Dial: 2");
    }

    @Test
    @Covers({"ATR-4", "ATR-8"})
    void karamaCancelsPrescience() {
        var game = fight(basic(GUILD, EMPEROR, ATREIDES)
                .allied(GUILD, ATREIDES)
                .forces(GUILD, 1, "carthag")
                .forces(EMPEROR, 1, "carthag")
                .hand(EMPEROR, "karama"));
        game.as(ATREIDES)
                .sends("prescience", "element", "dial")
                .as(EMPEROR)
                .cancels("atreides.prescience")
                .expectAwaited(GUILD, EMPEROR);
    }

    @Test
    @Covers({"BASE-C47", "ATR-5", "ATR-6", "ATR-7", "ATR-8", "BG-7"})
    void anAnswerMustFitTheVoiceAndIsSeenByThree() {
        var game = fight(basic(SISTERS, EMPEROR, ATREIDES, GUILD)
                .allied(SISTERS, ATREIDES)
                .forces(SISTERS, 1, "carthag")
                .forces(EMPEROR, 1, "carthag")
                .hand(EMPEROR, "slip-tip", "chaumurky", "snooper"));
        game.as(SISTERS)
                .sends("voice", "command", "play", "subject", "weapon-projectile")
                .allPass();
        var none = game.fork()
                .as(ATREIDES)
                .sends("prescience", "element", "defense")
                .allPass()
                .as(EMPEROR)
                .sends("commit", "commitment", "none")
                .expectAwaited(SISTERS, EMPEROR);
        none.as(EMPEROR).isRefused("battle-plan", "leader", "caid", "defense", "snooper");

        game.as(ATREIDES).sends("prescience", "element", "weapon").allPass();
        assertThat(game.as(EMPEROR).options("commit", "commitment")).containsExactly("slip-tip");
        game.as(EMPEROR).sends("commit");
        assertThat(Stream.of(SISTERS, EMPEROR, ATREIDES, GUILD)
                        .filter(seat -> (game.chronicle(seat) + game.view(seat)).contains("Slip Tip")))
                .containsExactly(SISTERS, EMPEROR, ATREIDES);
    }

    @Test
    @Covers({"ATR-9", "ATR-10"})
    void sevenLossesInBattleWakeTheKwisatzHaderach() {
        var stormed = advanced(ATREIDES, EMPEROR)
                .storm(5)
                .forces(ATREIDES, 9, "red-chasm")
                .at(Phases.STORM);
        assertThat(dial(stormed, 1, 1).table().get(KwisatzHaderach.LOSSES)).isEmpty();

        var game = fight(duel(advanced(ATREIDES, EMPEROR)).arrange(it -> it.set(KwisatzHaderach.LOSSES, 3)))
                .allPass();
        assertThat(game.as(ATREIDES).draft("battle-plan", "leader", "duncan-idaho", "dial", 0))
                .doesNotContain("companion");
        assertThat(game.view(null)).contains("sleeps");
        game.as(ATREIDES).plans(0, "duncan-idaho").as(EMPEROR).plans(0, "caid").allPass();
        assertThat(game.view(null)).contains("is awake");
    }

    @Test
    @Covers({"BASE-C48", "ATR-11", "ATR-13", "ATR-14", "BATTLE-16"})
    void itAddsTwoAndKeepsItsLeaderLoyal() {
        var game = fight(awake(duel(advanced(ATREIDES, EMPEROR)))
                        .traitors(EMPEROR, "gurney-halleck")
                        .hand(EMPEROR, "stunner"))
                .allow("atreides.kwisatz-haderach")
                .allPass();
        game.as(ATREIDES).isRefused("battle-plan", "leader", "kwisatz-haderach");
        game.as(ATREIDES).plans(2, "gurney-halleck", "companion", "kwisatz-haderach", "spice", 2);
        assertThat(game.fork()
                        .as(EMPEROR)
                        .plans(4, "caid")
                        .expectAwaited(ATREIDES)
                        .allPass()
                        .chronicle(null))
                .contains("Atreides wins, 8 to 7");

        game.as(EMPEROR)
                .plans(4, "caid", "weapon", "stunner")
                .allPass()
                .expect(ATREIDES)
                .dead("gurney-halleck");
        game.expect(EMPEROR).spice(10 - 4 + 4);
        assertThat(game.chronicle(null)).contains("Emperor wins, 7 to 2");
    }

    @Test
    @Covers({"ATR-11", "ATR-12"})
    void itJoinsOneTerritoryATurnAndACancelledChanceFixesNone() {
        var game = awake(duel(advanced(ATREIDES, EMPEROR)))
                .forces(ATREIDES, 1, "arrakeen")
                .forces(EMPEROR, 1, "arrakeen")
                .hand(EMPEROR, "karama")
                .at(Phases.BATTLE);
        game.as(ATREIDES).sends("choose-battle", "territory", "arrakeen");
        Function<Play, String> nextPlan = play -> play.as(EMPEROR)
                .plans(0, "caid")
                .allPass()
                .as(ATREIDES)
                .sends("choose-battle")
                .allPass()
                .as(ATREIDES)
                .draft("battle-plan", "leader", "duncan-idaho", "dial", 0);

        var cancelled =
                game.fork().as(EMPEROR).cancels("atreides.kwisatz-haderach").allPass();
        assertThat(cancelled.as(ATREIDES).draft("battle-plan", "leader", "thufir-hawat", "dial", 0))
                .doesNotContain("companion");
        assertThat(nextPlan.apply(cancelled.as(ATREIDES).plans(0, "thufir-hawat")))
                .contains("companion");
        assertThat(nextPlan.apply(game.allPass()
                        .allPass()
                        .as(ATREIDES)
                        .plans(0, "thufir-hawat", "companion", "kwisatz-haderach")))
                .doesNotContain("companion");
    }

    @Test
    @Covers({"ATR-14", "BATTLE-21"})
    void anExplosionKillsIt() {
        var game = fight(awake(duel(advanced(ATREIDES, EMPEROR))).hand(EMPEROR, "lasgun", "shield"))
                .allPass()
                .allPass();
        game.as(ATREIDES)
                .plans(0, "duncan-idaho", "companion", "kwisatz-haderach")
                .as(EMPEROR)
                .plans(0, "caid", "weapon", "lasgun", "defense", "shield")
                .allPass();
        game.expect(ATREIDES).dead("duncan-idaho", "kwisatz-haderach");
    }

    @Test
    @Covers({"ATR-15", "CARD-22"})
    void itIsRevivedAsALeaderButNeverHoldsUpTheOthers() {
        String[] five = {"thufir-hawat", "lady-jessica", "gurney-halleck", "duncan-idaho", "dr-wellington-yueh"};
        var early = advanced(ATREIDES, EMPEROR)
                .dead("kwisatz-haderach")
                .hand(ATREIDES, "tleilaxu-ghola")
                .at(Phases.REVIVAL);
        early.as(ATREIDES).isRefused("revive-leader");
        early.as(ATREIDES).sends("ghola").expect(ATREIDES).dead();
        assertThat(advanced(ATREIDES, EMPEROR)
                        .dead(five)
                        .at(Phases.REVIVAL)
                        .as(ATREIDES)
                        .options("revive-leader", "leader"))
                .hasSize(5);

        var game =
                advanced(ATREIDES, EMPEROR).dead(five).dead("kwisatz-haderach").at(Phases.REVIVAL);
        game.as(ATREIDES)
                .sends("revive-leader", "leader", "kwisatz-haderach")
                .expect(ATREIDES)
                .spice(8)
                .dead(five);
        game.as(ATREIDES).isRefused("revive-leader");
    }

    @Test
    @Covers({"KARAMA-12", "KARAMA-15", "KARAMA-16"})
    void theSpecialKaramaShowsOneWholePlanOfAnyBattle() {
        var game = fight(advanced(GUILD, EMPEROR, ATREIDES)
                .forces(GUILD, 2, "carthag")
                .forces(EMPEROR, 2, "carthag")
                .hand(ATREIDES, "karama")
                .hand(EMPEROR, "stunner", "karama"));
        game.expectWindow("atreides.special-karama", ATREIDES)
                .as(ATREIDES)
                .sends("inspect-plan", "target", EMPEROR)
                .expectAwaited(EMPEROR);
        game.as(EMPEROR).plans(2, "caid", "weapon", "stunner").expectAwaited(GUILD);
        assertThat(game.chronicle(ATREIDES)).contains("dial 2 (2 spice) with Caid and Stunner");
        assertThat(game.chronicle(GUILD) + game.view(GUILD)).doesNotContain("Stunner");
    }

    @Test
    @Covers({"ATR-11", "CARD-23"})
    void revivedDuringABattleItStillMeetsAKaramaWindow() {
        var game = fight(awake(duel(advanced(ATREIDES, EMPEROR)))
                        .dead("kwisatz-haderach")
                        .hand(ATREIDES, "tleilaxu-ghola")
                        .hand(EMPEROR, "karama"))
                .as(ATREIDES)
                .passes()
                .passWindows()
                .as(ATREIDES)
                .sends("ghola", "leader", "kwisatz-haderach");
        assertThat(game.fork()
                        .allow("atreides.kwisatz-haderach")
                        .as(ATREIDES)
                        .options("battle-plan", "companion", "leader", "duncan-idaho"))
                .contains("kwisatz-haderach");
        assertThat(game.as(EMPEROR)
                        .cancels("atreides.kwisatz-haderach")
                        .as(ATREIDES)
                        .draft("battle-plan", "leader", "duncan-idaho", "dial", 0))
                .doesNotContain("companion");
    }

    private static Scenario duel(Scenario scenario) {
        return scenario.forces(ATREIDES, 4, "carthag").forces(EMPEROR, 4, "carthag");
    }

    private static Scenario awake(Scenario scenario) {
        return scenario.arrange(game -> game.set(KwisatzHaderach.LOSSES, 7));
    }
}
