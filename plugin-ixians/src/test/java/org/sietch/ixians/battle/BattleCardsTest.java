package org.sietch.ixians.battle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.ixians.IxianGames.CARDS;
import static org.sietch.ixians.IxianGames.PLAIN;
import static org.sietch.ixians.IxianGames.fight;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Lineup;
import org.sietch.api.board.Territory;
import org.sietch.api.content.Card;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Leaders;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Piece;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class BattleCardsTest {
    private static final List<String> DEFENSES =
            List.of("none", "shield", "snooper", "shield-snooper", "weirding-way", "chemistry");

    /** A letter for each defense: the leader behind it (d)ies, (l)ives or is lost in an e(x)plosion. */
    @ParameterizedTest
    @CsvSource({
        "hunter-seeker,dldlld",
        "weirding-way,dldl-d",
        "basilia-weapon,ddlldl",
        "chemistry,ddlld-",
        "poison-blade,dddldd",
        "poison-tooth,dddddl",
        "artillery-strike,dldldd",
        "lasgun,dxdxdd"
    })
    @Covers({"IXCARD-12", "IXCARD-2", "IXCARD-3", "IXCARD-4", "IXCARD-5", "IXCARD-6", "IXCARD-7", "IXCARD-9", "IXT-C20"
    })
    void eachWeaponMeetsEachDefense(String weapon, String fates) {
        StringBuilder found = new StringBuilder();
        for (String defense : DEFENSES) found.append(defense.equals(weapon) ? '-' : fate(weapon, defense));

        assertThat(found).hasToString(fates);
    }

    @Test
    @Covers({"IXCARD-4", "IXCARD-5", "IXCARD-6", "IXT-C20"})
    void aSecondRoleNeedsAnotherCard() {
        var game = battle(CARDS.basic(EMPEROR, HARKONNEN)
                .hand(EMPEROR, "chemistry", "weirding-way")
                .hand(HARKONNEN, "chaumas"));
        game.as(EMPEROR)
                .isRefused("battle-plan", "leader", "caid", "dial", 0, "weapon", "none", "defense", "weirding-way");
        game.as(EMPEROR)
                .isRefused("battle-plan", "leader", "caid", "dial", 0, "weapon", "chemistry", "defense", "none");

        game.as(EMPEROR)
                .plans(1, "caid", "weapon", "chemistry", "defense", "weirding-way")
                .as(HARKONNEN)
                .plans(0, "feyd-rautha", "weapon", "chaumas")
                .allPass();
        game.expect(EMPEROR).dead("caid");
        game.expect(HARKONNEN).dead("feyd-rautha");
    }

    @Test
    @Covers({"IXT-C21", "IXCARD-7", "IXCARD-8", "BATTLE-31"})
    void theToothIsChosenBeforeTraitorsAndSpentOnlyIfUsed() {
        Function<Integer, Play> revealed = dial -> battle(CARDS.basic(EMPEROR, HARKONNEN)
                        .hand(EMPEROR, "poison-tooth", "chemistry")
                        .hand(HARKONNEN, "snooper"))
                .as(EMPEROR)
                .plans(dial, "caid", "weapon", "poison-tooth", "defense", "chemistry")
                .as(HARKONNEN)
                .plans(4, "feyd-rautha", "defense", "snooper")
                .expectAwaited(EMPEROR);

        var used = revealed.apply(2)
                .as(EMPEROR)
                .sends("use-weapon")
                .allPass()
                .as(EMPEROR)
                .sends("keep-cards");
        used.expect(EMPEROR).dead().spice(16).hand("chemistry").forces(6, "carthag");
        used.expect(HARKONNEN).dead("feyd-rautha");
        var unused =
                revealed.apply(8).as(EMPEROR).passes().allPass().as(EMPEROR).sends("keep-cards");
        unused.expect(EMPEROR).hand("poison-tooth", "chemistry");
        unused.expect(HARKONNEN).dead();
    }

    @Test
    @Covers({"IXT-C22", "IXCARD-9", "IXCARD-10"})
    void artilleryLeavesItToTheDials() {
        var game = fight(CARDS.basic(EMPEROR, FREMEN)
                .hand(EMPEROR, "artillery-strike")
                .hand(FREMEN, "shield")
                .forces(EMPEROR, 5, "carthag")
                .forces(FREMEN, 5, "carthag"));
        game.as(EMPEROR)
                .plans(4, "bashar", "weapon", "artillery-strike")
                .as(FREMEN)
                .plans(3, "stilgar", "defense", "shield")
                .allPass()
                .expectPhaseOver();

        game.expect(EMPEROR).dead("bashar").forces(1, "carthag").spice(10).hand();
        game.expect(FREMEN).dead().tanks(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"poison-tooth", "artillery-strike"})
    @Covers("IXCARD-11")
    void aTraitorOverridesEitherCardAndItsWinnerKeepsIt(String weapon) {
        var game = battle(CARDS.basic(EMPEROR, HARKONNEN).hand(EMPEROR, weapon).traitors(EMPEROR, "feyd-rautha"));
        game.as(EMPEROR).plans(2, "caid", "weapon", weapon).as(HARKONNEN).plans(4, "feyd-rautha");
        if (weapon.equals("poison-tooth")) game.as(EMPEROR).sends("use-weapon");

        game.as(EMPEROR)
                .sends("call-traitor")
                .allPass()
                .as(EMPEROR)
                .sends("keep-cards")
                .expect(EMPEROR)
                .dead()
                .hand(weapon)
                .spice(16)
                .forces(8, "carthag");
    }

    @ParameterizedTest
    @CsvSource({
        "weapon-projectile,poison-blade,weapon,true", "weapon-projectile,weirding-way,weapon,true",
                "weapon-poison,poison-blade,weapon,true", "weapon-poison,poison-tooth,weapon,true",
                "weapon-poison,chemistry,weapon,false",
        "defense-projectile,shield-snooper,defense,true", "defense-projectile,weirding-way,defense,false",
                "defense-poison,shield-snooper,defense,true", "defense-poison,chemistry,defense,true",
                "artillery-strike,artillery-strike,weapon,true"
    })
    @Covers({"IXCARD-13", "IXCARD-14", "IXCARD-15"})
    void theVoiceForbidsEveryRoleButForcesOnlyTheFirst(String kind, String card, String slot, boolean forced) {
        Predicate<Lineup> plays =
                lineup -> Card.piece(card).equals(slot.equals("weapon") ? lineup.weapon() : lineup.defense());

        assertThat(lineups("do-not-play", kind, card, "kulon")).noneMatch(plays);
        assertThat(lineups("play", kind, card, "kulon").stream().allMatch(plays))
                .isEqualTo(forced);
    }

    @Test
    @Covers({"IXT-C23", "IXCARD-13", "IXCARD-14", "IXCARD-15"})
    void theVoiceAndTheCardsWithTwoRoles() {
        String[] hand = {"chemistry", "shield", "artillery-strike"};
        Piece chemistry = Card.piece("chemistry");

        assertThat(lineups("play", "weapon-poison", hand))
                .anyMatch(lineup -> lineup.cards().isEmpty());
        assertThat(lineups("do-not-play", "weapon-poison", hand))
                .anyMatch(lineup -> chemistry.equals(lineup.defense()))
                .noneMatch(lineup -> chemistry.equals(lineup.weapon()));
        assertThat(lineups("do-not-play", "weapon-projectile", hand))
                .anyMatch(lineup -> Card.piece("artillery-strike").equals(lineup.weapon()));
        assertThat(lineups("do-not-play", "chemistry", hand))
                .noneMatch(lineup -> lineup.cards().contains(chemistry));
        assertThat(lineups("play", "chemistry", hand))
                .allMatch(lineup -> lineup.cards().contains(chemistry))
                .anyMatch(lineup -> chemistry.equals(lineup.weapon()))
                .anyMatch(lineup -> chemistry.equals(lineup.defense()));
        assertThat(lineups("play", "weapon-poison", "chemistry", "shield", "chaumas"))
                .anyMatch(lineup -> chemistry.equals(lineup.weapon()));
    }

    @Test
    @Covers("IXCARD-16")
    void chemistryForeseenAsTheWeaponNeedsItsDefense() {
        var game = fight(CARDS.basic(ATREIDES, EMPEROR)
                .hand(EMPEROR, "chemistry", "kulon")
                .forces(ATREIDES, 1, "carthag")
                .forces(EMPEROR, 1, "carthag"));
        game.as(ATREIDES)
                .sends("prescience", "element", "weapon")
                .passWindows()
                .as(EMPEROR)
                .sends("commit", "commitment", "chemistry");

        assertThat(game.chronicle(ATREIDES)).contains("Chemistry");
        assertThat(game.as(EMPEROR).options("battle-plan", "defense", "leader", "caid", "weapon", "chemistry"))
                .containsExactly("kulon");
    }

    @Test
    @Covers("IXCARD-27")
    void aCheapHeroCanBeATraitorAgainAndAgain() {
        UnaryOperator<Play> heroic =
                game -> game.as(EMPEROR).plans(0, "caid").as(HARKONNEN).plans(8, "cheap-hero");
        var game = heroic.apply(battle(PLAIN.withModule("cheap-hero-traitor")
                        .basic(EMPEROR, HARKONNEN)
                        .hand(HARKONNEN, "cheap-hero")
                        .traitors(EMPEROR, "cheap-hero")))
                .expectAwaited(EMPEROR, HARKONNEN);

        game.as(EMPEROR)
                .sends("call-traitor")
                .allPass()
                .expectPhaseOver()
                .expect(EMPEROR)
                .forces(8, "carthag")
                .spice(10);
        assertThat(game.faces(Leaders.traitors(new Seat(EMPEROR)))).containsExactly("cheap-hero");
        heroic.apply(battle(PLAIN.basic(EMPEROR, HARKONNEN).hand(HARKONNEN, "cheap-hero")))
                .expectAwaited(HARKONNEN);
    }

    private static char fate(String weapon, String defense) {
        var scenario =
                CARDS.basic(EMPEROR, HARKONNEN).hand(EMPEROR, weapon, "kulon").hand(HARKONNEN, "baliset");
        var game = battle(defense.equals("none") ? scenario : scenario.hand(HARKONNEN, defense));
        game.as(EMPEROR)
                .plans(1, "caid", "weapon", weapon, "defense", "kulon")
                .as(HARKONNEN)
                .plans(0, "feyd-rautha", "weapon", "baliset", "defense", defense);
        if (weapon.equals("poison-tooth")) game.as(EMPEROR).sends("use-weapon");
        game.allPass();
        boolean bothSidesDie = weapon.equals("poison-tooth") || weapon.equals("artillery-strike");
        if (Forces.occupants(game.table(), new Territory("carthag")).isEmpty()) return 'x';
        assertThat(game.faces(Leaders.fallen(new Seat(EMPEROR)))).hasSize(bothSidesDie ? 1 : 0);
        return game.faces(Leaders.fallen(new Seat(HARKONNEN))).isEmpty() ? 'l' : 'd';
    }

    private static List<Lineup> lineups(String command, String subject, String... hand) {
        var game = fight(CARDS.basic(SISTERS, EMPEROR)
                        .hand(EMPEROR, hand)
                        .forces(SISTERS, 1, "carthag")
                        .forces(EMPEROR, 1, "carthag"))
                .as(SISTERS)
                .sends("voice", "command", command, "subject", subject)
                .passWindows();
        return Battles.of(game.table())
                .plans(
                        game.table(),
                        Battle.sideOf(game.table(), new Seat(EMPEROR)).orElseThrow())
                .lineups();
    }

    private static Play battle(Scenario scenario) {
        return fight(scenario.forces(EMPEROR, 8, "carthag").forces(HARKONNEN, 8, "carthag"));
    }
}
