package org.sietch.variants.skills;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;
import static org.sietch.variants.Tables.SKILLS;
import static org.sietch.variants.Tables.behind;
import static org.sietch.variants.Tables.finish;
import static org.sietch.variants.Tables.inFront;
import static org.sietch.variants.Tables.plan;
import static org.sietch.variants.Tables.skilled;
import static org.sietch.variants.Tables.until;
import static org.sietch.variants.Tables.won;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.sietch.api.forces.Leaders;
import org.sietch.kernel.Seat;
import org.sietch.testkit.scenario.Actor;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

/** The skills that act before plans and after the result. */
class BattleSkillsTest {
    private static final String BEWT = "master-bewt";
    private static final String FLAT = "the-great-flat";

    @Test
    @Covers({"CHOAM-C25", "FIELD-C15", "SKILL-13", "SKILL-23", "SKILL-24", "SKILL-25"})
    void theMentatAsksBeforePrescience() {
        var game = questioning("stunner", "baliset");
        game.as(ATREIDES).isRefused(Mentat.ASK, "card", "shield");
        var lasgun = game.fork().as(ATREIDES).sends(Mentat.ASK, "card", "lasgun");
        assertThat(lasgun.as(HARKONNEN).options(Mentat.SHOW, "card")).containsExactly("stunner", "baliset");
        assertThat(lasgun.as(HARKONNEN).sends(Mentat.SHOW, "card", "baliset").chronicle(ATREIDES))
                .contains("Baliset");

        game.as(ATREIDES).sends(Mentat.ASK, "card", "stunner").expectAwaited(HARKONNEN);
        game.as(HARKONNEN).isRefused(Mentat.SHOW, "card", "baliset");
        behind(game.as(HARKONNEN).sends(Mentat.SHOW), ATREIDES);
        assertThat(game.as(ATREIDES).actions()).contains("prescience");
        won(plan(plan(game, ATREIDES, 0, "thufir-hawat"), HARKONNEN, 0, "feyd-rautha"), ATREIDES, 7, 6);

        var empty = questioning()
                .as(ATREIDES)
                .sends(Mentat.ASK, "card", "lasgun")
                .as(HARKONNEN)
                .sends(Mentat.SHOW);
        assertThat(empty.chronicle(ATREIDES)).contains("has no card to show");
    }

    @Test
    @Covers({"SKILL-23", "SKILL-24"})
    void nobodyElseLearnsTheAnswer() {
        Function<String, Play> showing = card -> questioning(card, "baliset")
                .as(ATREIDES)
                .sends(Mentat.ASK, "card", "stunner")
                .as(HARKONNEN)
                .sends(Mentat.SHOW, "card", card);
        var hit = showing.apply("stunner");
        var miss = showing.apply("shield");
        assertThat(hit.received(GUILD)).isEqualTo(miss.received(GUILD));
        assertThat(hit.received(null)).isEqualTo(miss.received(null));
        assertThat(hit.received(ATREIDES)).isNotEqualTo(miss.received(ATREIDES));
    }

    @Test
    @Covers({"CHOAM-C21", "SKILL-21", "SKILL-22"})
    void theDiplomatCopiesADefenseAndRetreats() {
        var game = SKILLS.basic(CHOAM, GUILD)
                .arrange(skilled("lady-jalma", Skill.DIPLOMAT))
                .forces(CHOAM, 8, FLAT)
                .forces(GUILD, 5, FLAT)
                .forces(GUILD, 1, "the-greater-flat")
                .hand(CHOAM, "baliset")
                .hand(GUILD, "chaumas", "snooper")
                .fight();
        plan(behind(game, CHOAM), CHOAM, 2, "lady-jalma", "weapon", "baliset");
        until(plan(game, GUILD, 5, BEWT, "weapon", "chaumas", "defense", "snooper"), CHOAM, Diplomat.COPY);
        assertThat(finish(game.fork())).doesNotContain(Diplomat.RETREAT);

        until(game.as(CHOAM).sends(Diplomat.COPY), CHOAM, Diplomat.RETREAT);
        game.as(CHOAM).isRefused(Diplomat.RETREAT, "to", "funeral-plain", "forces", 5);
        game.as(CHOAM).isRefused(Diplomat.RETREAT, "to", "the-greater-flat", "forces", 1);
        game.as(CHOAM).sends(Diplomat.RETREAT, "to", "funeral-plain", "forces", 4);
        won(game, GUILD, 8, 6).expect(CHOAM).dead().forces(4, "funeral-plain").tanks(4);
    }

    @Test
    @Covers("SKILL-22")
    void onlyUndialedForcesRetreatAndNotIntoAStrongholdOrTheStorm() {
        var game = behind(duel(Skill.DIPLOMAT, "imperial-basin:10").storm(9).fight(), GUILD);
        until(plan(plan(game, GUILD, 5, BEWT), EMPEROR, 4, "hasimir-fenring"), GUILD, Diplomat.RETREAT);
        assertThat(game.as(GUILD).options(Diplomat.RETREAT, "to"))
                .contains("polar-sink")
                .noneMatch(to -> to.endsWith(":9") || to.startsWith("arrakeen") || to.startsWith("carthag"));
        game.as(GUILD).isRefused(Diplomat.RETREAT, "to", "polar-sink", "forces", 2);
    }

    @Test
    @Covers("SKILL-21")
    void aCopyIsSpentByAWinnerAndNeedsAnEmptyDefense() {
        var game = inFront(
                duel(Skill.DIPLOMAT, FLAT)
                        .hand(GUILD, "kulon", "shield")
                        .hand(EMPEROR, "snooper")
                        .fight(),
                GUILD);
        plan(game, EMPEROR, 0, "bashar", "defense", "snooper");
        assertThat(finish(plan(game.fork(), GUILD, 0, "staban-tuek", "weapon", "kulon", "defense", "shield")))
                .doesNotContain(Diplomat.COPY);
        finish(plan(game, GUILD, 0, "staban-tuek", "defense", "kulon").as(GUILD).sends(Diplomat.COPY));
        game.expect(GUILD).hand("shield");
    }

    @Test
    @Covers("SKILL-21")
    void theVoiceForbidsTheCopyToo() {
        var game = SKILLS.basic(GUILD, SISTERS)
                .arrange(skilled(BEWT, Skill.DIPLOMAT))
                .forces(GUILD, 2, FLAT)
                .forces(SISTERS, 2, FLAT)
                .hand(GUILD, "kulon")
                .hand(SISTERS, "snooper", "shield")
                .fight();
        until(inFront(game, GUILD), SISTERS, "voice");
        String forbid = game.as(SISTERS).options("voice", "command").get(1);
        game.as(SISTERS).sends("voice", "command", forbid, "subject", "defense-poison");
        plan(game, GUILD, 0, "staban-tuek", "defense", "kulon");
        assertThat(finish(plan(game.fork(), SISTERS, 0, "alia", "defense", "shield")))
                .contains(Diplomat.COPY);
        assertThat(finish(plan(game, SISTERS, 0, "alia", "defense", "snooper"))).doesNotContain(Diplomat.COPY);
    }

    @Test
    @Covers({"CHOAM-C23", "SKILL-31", "SKILL-33"})
    void theSmugglerPlundersBeforeTheSandmasterAdds() {
        IntFunction<Play> fought = spice -> {
            var game = SKILLS.basic(GUILD, EMPEROR)
                    .arrange(skilled("staban-tuek", Skill.SMUGGLER))
                    .arrange(skilled("hasimir-fenring", Skill.SANDMASTER))
                    .forces(GUILD, 1, "hagga-basin:13")
                    .forces(EMPEROR, 1, "hagga-basin:13")
                    .spiceAt("hagga-basin:13", spice)
                    .fight();
            behind(behind(game, GUILD), EMPEROR);
            return plan(plan(game, GUILD, 0, "staban-tuek"), EMPEROR, 0, "hasimir-fenring");
        };
        var six = until(fought.apply(6), EMPEROR, Sandmaster.ENRICH).as(EMPEROR).sends(Sandmaster.ENRICH);
        six.expect(GUILD).spice(15);
        assertThat(six.spiceAt("hagga-basin")).isEqualTo(4);
        var five = fought.apply(5);
        assertThat(finish(five)).doesNotContain(Sandmaster.ENRICH);
        assertThat(five.spiceAt("hagga-basin")).isZero();
    }

    @Test
    @Covers({"SKILL-8", "SKILL-33"})
    void aDeadSmugglerTakesNothing() {
        var game = behind(
                duel(Skill.SMUGGLER, FLAT)
                        .spiceAt(FLAT, 6)
                        .hand(EMPEROR, "chaumas")
                        .fight(),
                GUILD);
        won(plan(plan(game, GUILD, 4, BEWT), EMPEROR, 0, "bashar", "weapon", "chaumas"), GUILD, 4, 2);
        assertThat(game.spiceAt(FLAT)).isEqualTo(6);
    }

    @Test
    @Covers({"CHOAM-C24", "SKILL-34", "SKILL-35"})
    void theSukGraduateSavesLosses() {
        var game = duel(Skill.SUK_GRADUATE, FLAT).fight();
        won(plan(plan(inFront(game.fork(), GUILD), GUILD, 4, "guild-rep"), EMPEROR, 0, "bashar"), GUILD, 5, 2)
                .expect(GUILD)
                .forces(2, FLAT)
                .reserves(15)
                .tanks(3);
        won(
                        plan(plan(inFront(game.fork(), GUILD), GUILD, 4, "guild-rep"), EMPEROR, 0, "hasimir-fenring"),
                        EMPEROR,
                        6,
                        5)
                .expect(GUILD)
                .tanks(6);
        won(plan(plan(behind(game, GUILD), GUILD, 4, BEWT), EMPEROR, 0, "bashar"), GUILD, 7, 2)
                .expect(GUILD)
                .forces(3, FLAT)
                .reserves(16)
                .tanks(1);
    }

    @Test
    @Covers("SKILL-35")
    void theOwnerPicksWhoIsSaved() {
        var game = SKILLS.advanced(EMPEROR, GUILD)
                .arrange(skilled("caid", Skill.SUK_GRADUATE))
                .forces(EMPEROR, 3, FLAT)
                .elites(EMPEROR, 2, FLAT)
                .forces(GUILD, 1, FLAT)
                .fight();
        plan(plan(behind(game, EMPEROR), EMPEROR, 7, "caid", "spice", 5), GUILD, 0, "guild-rep");
        until(game, EMPEROR, SukGraduate.SAVE).as(EMPEROR).sends(SukGraduate.SAVE, "forces", Map.of("sardaukar", 1));
        game.as(EMPEROR).sends(SukGraduate.SAVE, "forces", Map.of("sardaukar", 1, "emperor-forces", 1));
        game.expect(EMPEROR).elites(1, FLAT).forces(1, FLAT).tanks(2).reserves(17);
    }

    @Test
    @Covers({"CHOAM-C27", "SKILL-28", "SKILL-29"})
    void theDeciphererSeesTwoTraitorsAndMaySwapOne() {
        var game = duel(Skill.RIHANI_DECIPHERER, FLAT).traitors(GUILD, "burseg").fight();
        int deck = game.faces(Leaders.TRAITOR_DECK).size();
        var front = plan(plan(inFront(game.fork(), GUILD), GUILD, 0, "staban-tuek"), EMPEROR, 0, "bashar");
        assertThat(finish(front)).doesNotContain(RihaniDecipherer.EXCHANGE);
        assertThat(front.chronicle(GUILD)).contains("The traitor deck holds");
        assertThat(front.chronicle(EMPEROR)).doesNotContain("The traitor deck holds");

        until(plan(plan(behind(game, GUILD), GUILD, 0, BEWT), EMPEROR, 0, "bashar"), GUILD, RihaniDecipherer.EXCHANGE);
        List<String> seen = game.as(GUILD).options(RihaniDecipherer.EXCHANGE, "new-traitor");
        assertThat(seen).hasSize(2);
        var twin = game.fork().as(GUILD).sends(RihaniDecipherer.EXCHANGE, "new-traitor", seen.get(1));
        game.as(GUILD).sends(RihaniDecipherer.EXCHANGE, "new-traitor", seen.get(0));
        assertThat(game.faces(Leaders.traitors(new Seat(GUILD)))).containsExactly(seen.get(0));
        assertThat(game.faces(Leaders.TRAITOR_DECK)).hasSize(deck).contains("burseg");
        assertThat(game.chronicle(null)).contains("traitor card of Burseg");
        assertThat(game.received(EMPEROR)).isEqualTo(twin.received(EMPEROR));
    }

    @Test
    @Covers("SKILL-29")
    void aCalledTraitorCannotBeSwapped() {
        var game = behind(
                duel(Skill.RIHANI_DECIPHERER, FLAT)
                        .traitors(GUILD, "bashar", "caid")
                        .fight(),
                GUILD);
        plan(plan(game, GUILD, 0, BEWT), EMPEROR, 0, "bashar").as(GUILD).sends("call-traitor");
        Actor guild = until(game, GUILD, RihaniDecipherer.EXCHANGE).as(GUILD);
        String seen = guild.options(RihaniDecipherer.EXCHANGE, "new-traitor").get(0);
        assertThat(guild.options(RihaniDecipherer.EXCHANGE, "old-traitor", "new-traitor", seen))
                .containsExactly("caid");
    }

    private static Play questioning(String... hand) {
        return SKILLS.basic(ATREIDES, HARKONNEN, GUILD)
                .arrange(skilled("thufir-hawat", Skill.MENTAT))
                .forces(ATREIDES, 2, FLAT)
                .forces(HARKONNEN, 2, FLAT)
                .hand(HARKONNEN, hand)
                .fight();
    }

    private static Scenario duel(Skill skill, String where) {
        return SKILLS.basic(GUILD, EMPEROR)
                .arrange(skilled(BEWT, skill))
                .forces(GUILD, 6, where)
                .forces(EMPEROR, 4, where);
    }
}
