package org.sietch.variants.skills;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.ECAZ;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;
import static org.sietch.variants.Tables.SKILLS;
import static org.sietch.variants.Tables.behind;
import static org.sietch.variants.Tables.finish;
import static org.sietch.variants.Tables.plan;
import static org.sietch.variants.Tables.skilled;
import static org.sietch.variants.Tables.until;
import static org.sietch.variants.Tables.won;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.api.content.Leader;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Leaders;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Place;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;

class SkillDeckTest {
    private static final String CHOOSE = "choose-skill";

    @Test
    @Covers({"SKILL-1", "SKILL-2", "SKILL-3"})
    void skillsAreChosenTogetherBetweenCardsAndTraitors() {
        var game = SKILLS.basic(SISTERS, GUILD).fromSetup();
        assertThat(game.faces(SkillDeck.DECK)).hasSize(14).doesNotHaveDuplicates();
        game.expect(GUILD).handSize(0);
        game.as(SISTERS).sends("predict", "winner", GUILD, "turn", 3).expectAwaited(SISTERS, GUILD);
        game.expect(GUILD).handSize(1);
        assertThat(game.faces(Leaders.traitors(new Seat(GUILD)))).isEmpty();
        List<String> dealt = game.as(GUILD).options(CHOOSE, "skill");
        assertThat(dealt).hasSize(2);
        game.as(GUILD).isRefused(CHOOSE, "skill", dealt.get(0), "leader", "alia");
        game.as(GUILD).sends(CHOOSE, "skill", dealt.get(0), "leader", "guild-rep");
        assertThat(badges(game, GUILD)).isEmpty();
        choose(game, SISTERS, 0, "alia");
        assertThat(badges(game, GUILD)).singleElement().asString().endsWith(": Guild Rep");
        assertThat(game.faces(SkillDeck.DECK))
                .hasSize(12)
                .contains(dealt.get(1))
                .doesNotContain(dealt.get(0));
        assertThat(game.as(GUILD).actions()).contains("keep-traitor");
    }

    @Test
    @Covers({"SKILL-2", "SKILL-3"})
    void aChoiceIsSecretUntilAllHaveChosen() {
        var game = SKILLS.basic(GUILD, EMPEROR).fromSetup();
        var one = choose(game.fork(), GUILD, 0, "guild-rep");
        var other = choose(game.fork(), GUILD, 1, "staban-tuek");
        assertThat(one.received(EMPEROR)).isEqualTo(other.received(EMPEROR));
        assertThat(one.received(null)).isEqualTo(other.received(null));
    }

    @Test
    @Covers("SKILL-9")
    void theCardThatIsNotChosenStaysUnknown() {
        Function<Skill, Play> drawing = spare -> {
            var game = SKILLS.basic(GUILD, EMPEROR)
                    .dead("guild-rep")
                    .hand(GUILD, "tleilaxu-ghola")
                    .arrange(it -> Stream.of(Skill.values())
                            .filter(skill -> skill != Skill.MENTAT && skill != spare)
                            .forEach(skill -> it.move(
                                    skill.piece(), SkillDeck.DECK, Place.of("skills-drawn", new Seat(EMPEROR)))))
                    .at(Phases.SHIPMENT);
            game.as(GUILD).sends("ghola", "leader", "guild-rep").as(GUILD).sends("draw-skills");
            return game.as(GUILD).sends(CHOOSE, "skill", "mentat");
        };
        var one = drawing.apply(Skill.DIPLOMAT);
        var other = drawing.apply(Skill.SMUGGLER);
        assertThat(one.faces(SkillDeck.DECK)).containsExactly("diplomat");
        assertThat(one.received(null)).isEqualTo(other.received(null));
    }

    @Test
    @Covers("SKILL-4")
    void onlyAFactionsOwnDiscsLearn() {
        var game = SKILLS.advanced(ATREIDES, CHOAM, ECAZ).fromSetup();
        for (String faction : List.of(ATREIDES, CHOAM, ECAZ)) {
            assertThat(game.as(faction)
                            .options(
                                    CHOOSE,
                                    "leader",
                                    "skill",
                                    game.as(faction).options(CHOOSE, "skill").get(0)))
                    .hasSize(5)
                    .doesNotContain("auditor", "kwisatz-haderach", "duke-vidal");
        }
        var auditor = SKILLS.advanced(CHOAM, EMPEROR)
                .dead("auditor")
                .hand(CHOAM, "tleilaxu-ghola")
                .at(Phases.SHIPMENT);
        assertThat(auditor.as(CHOAM)
                        .sends("ghola", "leader", "auditor")
                        .as(CHOAM)
                        .actions())
                .doesNotContain("draw-skills");
    }

    @Test
    @Covers({"CHOAM-C19", "SKILL-8", "SKILL-9", "SKILL-12"})
    void aKilledLeaderLosesItsSkillAndARevivedOneMayDraw() {
        var game = SKILLS.basic(HARKONNEN, GUILD)
                .arrange(skilled("feyd-rautha", Skill.MENTAT))
                .dead("umman-kudu")
                .forces(HARKONNEN, 3, "carthag")
                .forces(GUILD, 5, "carthag")
                .hand(GUILD, "chaumas")
                .hand(HARKONNEN, "tleilaxu-ghola")
                .fight();
        assertThat(game.fork()
                        .as(HARKONNEN)
                        .sends("ghola", "leader", "umman-kudu")
                        .as(HARKONNEN)
                        .actions())
                .doesNotContain("draw-skills");
        plan(behind(game, HARKONNEN), HARKONNEN, 3, "feyd-rautha");
        won(plan(game, GUILD, 3, "guild-rep", "weapon", "chaumas"), GUILD, 4, 3)
                .expect(GUILD)
                .spice(16);
        assertThat(game.faces(SkillDeck.DECK)).hasSize(14);

        game.idleUntil(3, Phases.STORM).as(HARKONNEN).sends("ghola", "leader", "umman-kudu");
        assertThat(game.fork().as(HARKONNEN).passes().faces(SkillDeck.DECK)).hasSize(14);
        game.as(HARKONNEN).sends("draw-skills");
        assertThat(game.as(HARKONNEN).options(CHOOSE, "skill")).hasSize(2);
        choose(game, HARKONNEN, 0, "umman-kudu");
        assertThat(game.faces(SkillDeck.DECK)).hasSize(13);
        assertThat(badges(game, HARKONNEN)).singleElement().asString().endsWith(": Umman Kudu");
    }

    @Test
    @Covers("SKILL-9")
    void aGholaOfAnotherFactionGivesNoDraw() {
        var game = SKILLS.advanced(TLEILAXU, GUILD).dead("blin", "guild-rep").at(Phases.REVIVAL);
        until(game, TLEILAXU, "grow-ghola").as(TLEILAXU).sends("grow-ghola", "leader", "guild-rep");
        assertThat(finish(game)).doesNotContain("draw-skills");
        game.expect(GUILD).dead();
    }

    @Test
    @Covers({"SKILL-10", "SKILL-11"})
    void aCaptureIsPublicAndTheSkillGoesAlong() {
        var game = SKILLS.advanced(HARKONNEN, GUILD, EMPEROR)
                .arrange(skilled("guild-rep", Skill.MENTAT))
                .dead("staban-tuek", "master-bewt", "esmar-tuek", "soo-soo-sook")
                .hand(GUILD, "tleilaxu-ghola")
                .forces(HARKONNEN, 3, "red-chasm")
                .forces(GUILD, 1, "red-chasm")
                .forces(EMPEROR, 1, "red-chasm")
                .at(Phases.BATTLE);
        game.as(HARKONNEN).sends("choose-battle", "opponent", GUILD);
        plan(plan(game, HARKONNEN, 0, "feyd-rautha"), GUILD, 0, "guild-rep");
        until(game, HARKONNEN, "capture").as(HARKONNEN).sends("capture").passWindows();
        assertThat(game.chronicle(EMPEROR))
                .contains(game.words(Text.of("capture.drawn", game.table().lookup(Leader.ALL, "guild-rep"))));
        var executed = game.fork().as(HARKONNEN).sends("execute-captive");
        assertThat(executed.faces(SkillDeck.DECK)).hasSize(14);

        game.as(HARKONNEN).sends("keep-captive");
        assertThat(badges(game, HARKONNEN)).hasSize(1);
        assertThat(game.as(GUILD)
                        .sends("ghola", "leader", "esmar-tuek")
                        .as(GUILD)
                        .actions())
                .doesNotContain("draw-skills");
        assertThat(Skill.MENTAT.standing(game.table())).isEmpty();
        game.as(HARKONNEN).sends("choose-battle").passWindows().expectAwaited(HARKONNEN, EMPEROR);
        won(plan(plan(game.fork(), HARKONNEN, 0, "beast-rabban"), EMPEROR, 0, "bashar"), HARKONNEN, 4, 2);
        won(plan(plan(game, HARKONNEN, 0, "guild-rep"), EMPEROR, 0, "bashar"), HARKONNEN, 3, 2);
        assertThat(badges(game, GUILD)).hasSize(1);
        assertThat(badges(game, HARKONNEN)).isEmpty();
    }

    private static List<String> badges(Play game, String faction) {
        return game.table().seenBy(null).query(Display.BADGES, new Seat(faction)).stream()
                .map(badge -> game.words(badge.label()))
                .toList();
    }

    private static Play choose(Play game, String faction, int card, String leader) {
        return game.as(faction)
                .sends(
                        CHOOSE,
                        "skill",
                        game.as(faction).options(CHOOSE, "skill").get(card),
                        "leader",
                        leader);
    }
}
