package org.sietch.variants.skills;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.RICHESE;
import static org.sietch.variants.Tables.CHOAM_CARDS;
import static org.sietch.variants.Tables.IXIAN_CARDS;
import static org.sietch.variants.Tables.SKILLS;
import static org.sietch.variants.Tables.behind;
import static org.sietch.variants.Tables.finish;
import static org.sietch.variants.Tables.inFront;
import static org.sietch.variants.Tables.plan;
import static org.sietch.variants.Tables.skilled;
import static org.sietch.variants.Tables.until;
import static org.sietch.variants.Tables.won;

import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Seat;
import org.sietch.kernel.prompt.Choice;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

/** Where a skilled leader stands, and the skills that change a total. */
class StrengthSkillsTest {
    private static final String BEWT = "master-bewt";

    @Test
    @Covers({"CHOAM-C18", "SKILL-1", "SKILL-5", "SKILL-6", "SKILL-15"})
    void thePostDecidesWhichPartWorks() {
        var game = SKILLS.basic(ATREIDES, GUILD)
                .arrange(skilled("gurney-halleck", Skill.SWORDMASTER_OF_GINAZ))
                .forces(ATREIDES, 4, "carthag")
                .forces(GUILD, 1, "carthag")
                .hand(ATREIDES, "crysknife")
                .hand(GUILD, "shield", "karama")
                .fight();
        var front = until(inFront(game.fork(), ATREIDES), ATREIDES, "battle-plan");
        assertThat(front.as(ATREIDES).options("battle-plan", "leader")).doesNotContain("gurney-halleck");
        Function<Play, Play> guarded = it -> plan(it, GUILD, 0, "guild-rep", "defense", "shield");
        assertThat(finish(guarded.apply(plan(front, ATREIDES, 2, "duncan-idaho", "weapon", "crysknife"))))
                .doesNotContain("cancel");
        won(front, ATREIDES, 5, 1);
        behind(game, ATREIDES);
        won(guarded.apply(plan(game.fork(), ATREIDES, 2, "gurney-halleck", "weapon", "crysknife")), ATREIDES, 9, 1);
        won(guarded.apply(plan(game, ATREIDES, 2, "duncan-idaho", "weapon", "crysknife")), ATREIDES, 4, 1);
        assertThat(Skill.SWORDMASTER_OF_GINAZ.standsFor(game.table(), new Seat(ATREIDES)))
                .isTrue();
    }

    @Test
    @Covers("SKILL-7")
    void aLeaderWithNoChoiceIsNotAsked() {
        var alone = duel(Skill.WARMASTER, "kulon")
                .dead("staban-tuek", "esmar-tuek", "soo-soo-sook", "guild-rep")
                .fight();
        won(against(alone.as(GUILD).plans(0, BEWT, "weapon", "kulon")), GUILD, 6, 2);

        var game = duel(Skill.WARMASTER, "kulon")
                .forces(GUILD, 1, "arrakeen")
                .forces(EMPEROR, 1, "arrakeen")
                .at(Phases.BATTLE)
                .passWindows();
        behind(game.as(GUILD).sends("choose-battle", "territory", "carthag"), GUILD)
                .as(GUILD)
                .plans(0, BEWT);
        until(against(game), GUILD, "choose-battle").as(GUILD).sends("choose-battle");
        game.as(GUILD).plans(0, "staban-tuek", "weapon", "kulon").as(EMPEROR).plans(0, "caid");
        won(game, GUILD, 6, 3);
    }

    @Test
    @Covers({"SKILL-15", "SKILL-16"})
    void eachDisciplineRewardsItsOwnKindInItsOwnRole() {
        leads(Skill.WARMASTER, 6, "defense", "kulon");
        leads(Skill.WARMASTER, 6, "weapon", "baliset", "defense", "kulon");
        leads(Skill.WARMASTER, 3, "defense", "shield");
        leads(Skill.MASTER_OF_ASSASSINS, 6, "weapon", "chaumas");
        leads(Skill.MASTER_OF_ASSASSINS, 3, "weapon", "crysknife");
        leads(Skill.MASTER_OF_ASSASSINS, 6, "weapon", "poison-blade");
        leads(Skill.MASTER_OF_ASSASSINS, 6, "weapon", "chemistry", "defense", "shield");
        leads(Skill.MASTER_OF_ASSASSINS, 3, "defense", "chemistry");
        leads(Skill.SWORDMASTER_OF_GINAZ, 6, "weapon", "poison-blade");
        leads(Skill.SWORDMASTER_OF_GINAZ, 6, "weapon", "weirding-way");
        leads(Skill.SWORDMASTER_OF_GINAZ, 3, "weapon", "chaumas", "defense", "weirding-way");
        leads(Skill.KILLER_MEDIC, 6, "defense", "snooper");
        leads(Skill.KILLER_MEDIC, 6, "defense", "shield-snooper");
        leads(Skill.KILLER_MEDIC, 3, "weapon", "chemistry", "defense", "shield");
        leads(Skill.PRANA_BINDU_ADEPT, 6, "defense", "shield-snooper");
        leads(Skill.PRANA_BINDU_ADEPT, 6, "weapon", "chaumas", "defense", "weirding-way");
        leads(Skill.PRANA_BINDU_ADEPT, 3, "defense", "snooper");
    }

    @Test
    @Covers("SKILL-16")
    void aPoisonToothCountsOnlyIfItIsUsed() {
        var game = behind(
                duel(Skill.MASTER_OF_ASSASSINS, "poison-tooth", "chemistry").fight(), GUILD);
        until(
                against(plan(game, GUILD, 0, BEWT, "weapon", "poison-tooth", "defense", "chemistry")),
                GUILD,
                "use-weapon");
        won(game.fork().as(GUILD).sends("use-weapon"), GUILD, 6, 0);
        won(game, GUILD, 3, 2);
    }

    @Test
    @Covers({"SKILL-12", "SKILL-15"})
    void neitherACheapHeroNorADeadLeaderGetsABonus() {
        var game = inFront(
                duel(Skill.WARMASTER, "kulon", "cheap-hero")
                        .hand(EMPEROR, "chaumas")
                        .fight(),
                GUILD);
        won(against(plan(game.fork(), GUILD, 3, "cheap-hero", "weapon", "kulon")), GUILD, 3, 2);
        plan(game, GUILD, 3, "staban-tuek", "weapon", "kulon").as(EMPEROR).plans(0, "bashar", "weapon", "chaumas");
        won(game, GUILD, 3, 2).expect(GUILD).spice(15);
    }

    @Test
    @Covers({"CHOAM-C16", "SKILL-12"})
    void noSkillCountsUnderArtilleryStrike() {
        var game = SKILLS.withModule(CHOAM_CARDS)
                .basic(ATREIDES, HARKONNEN)
                .arrange(skilled("feyd-rautha", Skill.MENTAT))
                .forces(ATREIDES, 4, "carthag")
                .forces(HARKONNEN, 4, "carthag")
                .hand(ATREIDES, "artillery-strike")
                .hand(HARKONNEN, "shield")
                .fight();
        plan(behind(game, HARKONNEN), ATREIDES, 3, "duncan-idaho", "weapon", "artillery-strike");
        won(plan(game, HARKONNEN, 2, "feyd-rautha", "defense", "shield"), ATREIDES, 3, 2);
        game.expect(ATREIDES).dead("duncan-idaho").spice(10).hand();
        game.expect(HARKONNEN).dead().spice(10);
    }

    @Test
    @Covers("SKILL-12")
    void theBureaucratChangesNothingUnderStoneBurner() {
        var game = SKILLS.basic(GUILD, RICHESE)
                .arrange(skilled(BEWT, Skill.BUREAUCRAT))
                .forces(GUILD, 2, "carthag")
                .forces(RICHESE, 3, "carthag")
                .hand(RICHESE, "stone-burner")
                .fight();
        plan(plan(behind(game, GUILD), GUILD, 0, BEWT), RICHESE, 0, "talis-balt", "weapon", "stone-burner");
        won(until(game, RICHESE, "spare-leaders").as(RICHESE).sends("spare-leaders"), RICHESE, 3, 2);
    }

    @Test
    @Covers("SKILL-18")
    void theBureaucratCountsTheOpponentsStrongholds() {
        var game = duel(Skill.BUREAUCRAT)
                .forces(EMPEROR, 1, "arrakeen")
                .forces(EMPEROR, 1, "red-chasm")
                .fight();
        won(
                plan(plan(inFront(game.fork(), GUILD), GUILD, 0, "esmar-tuek"), EMPEROR, 0, "captain-aramsham"),
                EMPEROR,
                5,
                3);
        won(plan(plan(behind(game, GUILD), GUILD, 1, BEWT), EMPEROR, 0, "captain-aramsham"), GUILD, 4, 3);

        var marker = SKILLS.basic(RICHESE, GUILD)
                .arrange(skilled(BEWT, Skill.BUREAUCRAT))
                .forces(RICHESE, 1, "red-chasm")
                .forces(GUILD, 2, "red-chasm")
                .at(Phases.SHIPMENT);
        until(marker, RICHESE, "ship-no-field").as(RICHESE).sends("ship-no-field", "token", 0, "to", "carthag");
        marker.idleUntil(2, Phases.BATTLE).as(RICHESE).sends("choose-battle");
        won(plan(plan(behind(marker, GUILD), GUILD, 2, BEWT), RICHESE, 0, "ein-calimar"), GUILD, 5, 4);
    }

    @Test
    @Covers("SKILL-20")
    void theBankerBuysStrength() {
        var game = behind(
                duel(Skill.SPICE_BANKER)
                        .hand(EMPEROR, "chaumas")
                        .traitors(GUILD, "caid")
                        .fight(),
                GUILD);
        assertThat(game.as(GUILD).choice("battle-plan", "boost", "leader", BEWT, "dial", 0))
                .isEqualTo(Choice.number(0, 3));
        game.as(GUILD).plans(0, BEWT, "boost", 3).as(GUILD).isRefused("bribe", "amount", 8);
        won(against(game.fork()), GUILD, 6, 2).expect(GUILD).spice(7);
        won(plan(game.fork(), EMPEROR, 0, "bashar", "weapon", "chaumas"), EMPEROR, 2, 0)
                .expect(GUILD)
                .spice(7);
        finish(plan(game, EMPEROR, 0, "caid").as(GUILD).sends("call-traitor"));
        game.expect(GUILD).spice(13);
    }

    @Test
    @Covers({"CHOAM-C26", "SKILL-27"})
    void thePlanetologistWieldsASpecialCard() {
        var game = behind(duel(Skill.PLANETOLOGIST, "hajr", "kulon").fight(), GUILD);
        game.as(GUILD).isRefused("battle-plan", "leader", "staban-tuek", "weapon", "hajr", "dial", 0);
        game.as(GUILD).isRefused("battle-plan", "leader", BEWT, "defense", "hajr", "dial", 0);
        won(against(plan(game.fork(), GUILD, 0, BEWT, "weapon", "kulon")), GUILD, 3, 2);
        won(against(plan(game, GUILD, 0, BEWT, "weapon", "hajr")), GUILD, 5, 2)
                .expect(GUILD)
                .hand("kulon");
        game.expect(EMPEROR).dead();
    }

    /** Master Bewt leads with these cards against a leader that has no defense. */
    private static void leads(Skill skill, int total, String... slots) {
        String[] cards = IntStream.range(0, slots.length / 2)
                .mapToObj(i -> slots[2 * i + 1])
                .toArray(String[]::new);
        var game = behind(duel(skill, cards).hand(EMPEROR, "cheap-hero").fight(), GUILD);
        won(plan(plan(game, GUILD, 0, BEWT, (Object[]) slots), EMPEROR, 0, "cheap-hero"), GUILD, total, 0);
    }

    private static Scenario duel(Skill skill, String... hand) {
        return SKILLS.withModule(IXIAN_CARDS)
                .basic(GUILD, EMPEROR)
                .arrange(skilled(BEWT, skill))
                .forces(GUILD, 6, "carthag")
                .forces(EMPEROR, 4, "carthag")
                .hand(GUILD, hand);
    }

    private static Play against(Play game) {
        return plan(game, EMPEROR, 0, "bashar");
    }
}
