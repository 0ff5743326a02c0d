package org.sietch.richese.card;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.richese.Games.advanced;
import static org.sietch.richese.Games.basic;
import static org.sietch.richese.Games.circulating;
import static org.sietch.richese.Games.fight;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.RICHESE;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Territory;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.richese.Richese;
import org.sietch.testkit.scenario.Actor;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class BattleCardsTest {
    @Test
    @Covers({"RICH-C48", "RCARD-2", "RCARD-36", "RCARD-37", "RCARD-39"})
    void stoneBurnerCountsUndialedForces() {
        var game = fight(basic(RICHESE, HARKONNEN)
                .forces(RICHESE, 6, "carthag")
                .forces(HARKONNEN, 8, "carthag")
                .hand(RICHESE, "stone-burner")
                .hand(HARKONNEN, "shield"));
        game.as(RICHESE)
                .plans(1, "talis-balt", "weapon", "stone-burner")
                .as(HARKONNEN)
                .plans(4, "feyd-rautha", "defense", "shield");
        game.fork()
                .as(RICHESE)
                .sends("spare-leaders")
                .allPass()
                .expect(RICHESE)
                .tanks(1)
                .spice(10)
                .dead();
        game.as(RICHESE)
                .sends("kill-leaders")
                .allPass()
                .expectPhaseOver()
                .expect(RICHESE)
                .tanks(1)
                .spice(18)
                .hand()
                .dead("talis-balt");
        game.expect(HARKONNEN).tanks(8).dead("feyd-rautha");
    }

    @Test
    @Covers({"RCARD-37", "RCARD-38"})
    void stoneBurnerUsesTheFewestPiecesThatMakeTheDial() {
        var game = fight(advanced(GUILD, EMPEROR, RICHESE)
                        .forces(GUILD, 2, "carthag")
                        .elites(EMPEROR, 1, "carthag")
                        .forces(EMPEROR, 3, "carthag")
                        .hand(GUILD, "stone-burner"))
                .passWindows();
        game.as(GUILD)
                .plans(0, "staban-tuek", "weapon", "stone-burner")
                .as(EMPEROR)
                .plans(1, "bashar", "spice", 0)
                .as(GUILD)
                .sends("spare-leaders")
                .allPass();
        game.expectPhaseOver().expect(EMPEROR).forces(3, "carthag").elites(0, "carthag");
    }

    @Test
    @Covers({"RCARD-2", "RCARD-39"})
    void aTraitorOverridesStoneBurnerAndSavesTheCard() {
        var game = fight(
                duel(basic(GUILD, EMPEROR, RICHESE)).hand(GUILD, "stone-burner").traitors(GUILD, "caid"));
        game.as(GUILD)
                .plans(3, "guild-rep", "weapon", "stone-burner")
                .as(EMPEROR)
                .plans(0, "caid")
                .as(GUILD)
                .sends("kill-leaders")
                .as(GUILD)
                .sends("call-traitor")
                .allPass();
        game.as(GUILD)
                .sends("keep-cards")
                .expect(GUILD)
                .hand("stone-burner")
                .dead()
                .tanks(0);
    }

    @Test
    @Covers({"RICH-C49", "RCARD-2", "RCARD-15", "RCARD-16"})
    void mirrorWeaponCopiesARealWeapon() {
        Function<String, Play> against = weapon -> fight(duel(basic(GUILD, EMPEROR, RICHESE))
                        .hand(GUILD, "mirror-weapon", "snooper")
                        .hand(EMPEROR, weapon, "shield"))
                .as(GUILD)
                .plans(0, "staban-tuek", "weapon", "mirror-weapon", "defense", "snooper")
                .as(EMPEROR)
                .plans(0, "caid", "weapon", weapon, "defense", "shield")
                .allPass();
        against.apply("chaumas").expect(EMPEROR).dead("caid");
        against.apply("chaumas")
                .as(GUILD)
                .sends("keep-cards")
                .expect(GUILD)
                .dead()
                .hand("snooper");
        against.apply("stunner").expect(EMPEROR).dead();
        against.apply("baliset").expect(EMPEROR).dead();
    }

    @Test
    @Covers({"RCARD-18", "RCARD-26", "RCARD-28"})
    void theVoiceNamesSpecialWeaponsAndReachesPortableSnooper() {
        BiFunction<String, String, Actor> voiced = (command, subject) -> fight(basic(SISTERS, GUILD, RICHESE)
                        .forces(SISTERS, 1, "carthag")
                        .forces(GUILD, 1, "carthag")
                        .hand(GUILD, "mirror-weapon", "portable-snooper"))
                .as(SISTERS)
                .sends("voice", "command", command, "subject", subject)
                .allPass()
                .as(GUILD);
        assertThat(voiced.apply("do-not-play", "weapon-poison").options("battle-plan", "weapon", "leader", "guild-rep"))
                .contains("mirror-weapon");
        assertThat(voiced.apply("play", "mirror-weapon").options("battle-plan", "weapon", "leader", "guild-rep"))
                .containsExactly("mirror-weapon");
        assertThat(voiced.apply("play", "defense-poison").options("battle-plan", "defense", "leader", "guild-rep"))
                .containsExactly("portable-snooper");
    }

    @Test
    @Covers({"RICH-C54", "RCARD-5", "RCARD-17"})
    void aCopiedStoneBurnerChoosesFirst() {
        var game = fight(basic(EMPEROR, GUILD, RICHESE)
                .forces(EMPEROR, 5, "carthag")
                .forces(GUILD, 4, "carthag")
                .hand(EMPEROR, "stone-burner")
                .hand(GUILD, "mirror-weapon"));
        game.as(EMPEROR)
                .plans(1, "bashar", "weapon", "stone-burner")
                .as(GUILD)
                .plans(0, "staban-tuek", "weapon", "mirror-weapon")
                .expectAwaited(GUILD);
        game.as(GUILD)
                .sends("kill-leaders")
                .as(EMPEROR)
                .sends("spare-leaders")
                .allPass()
                .expect(EMPEROR)
                .forces(4, "carthag")
                .dead("bashar");
        game.expect(GUILD).tanks(4).dead("staban-tuek");
    }

    @Test
    @Covers({"RICH-C50", "RCARD-4", "RCARD-26", "RCARD-27", "RCARD-29"})
    void portableSnooperJoinsARevealedPlanWithRoom() {
        BiFunction<String, String, Play> revealed = (held, defense) -> {
            var game = fight(basic(ATREIDES, GUILD, RICHESE)
                    .forces(ATREIDES, 1, "carthag")
                    .forces(GUILD, 1, "carthag")
                    .arrange(circulating("portable-snooper"))
                    .hand(GUILD, held, "crysknife", "kulon")
                    .hand(ATREIDES, "gom-jabbar"));
            game.as(ATREIDES)
                    .sends("prescience", "element", "defense")
                    .allPass()
                    .as(GUILD)
                    .sends("commit", "commitment", defense);
            return game.as(GUILD)
                    .plans(0, "staban-tuek", "weapon", "crysknife")
                    .as(ATREIDES)
                    .plans(0, "duncan-idaho", "weapon", "gom-jabbar");
        };
        var game = revealed.apply("portable-snooper", "none").expectWindow("portable-snooper", GUILD);
        assertThat(game.received(ATREIDES))
                .isEqualTo(revealed.apply("ornithopter", "none").received(ATREIDES));
        game.as(GUILD)
                .sends("portable-snooper")
                .allPass()
                .as(GUILD)
                .sends("keep-cards")
                .expect(GUILD)
                .dead()
                .hand("crysknife", "kulon");
        revealed.apply("portable-snooper", "kulon").expectAwaited(ATREIDES, GUILD);
    }

    @Test
    @Covers({"RICH-C50", "RCARD-28", "RCARD-29"})
    void aCommandOrAPromiseBarsTheLatePlay() {
        Supplier<Play> battle = () -> fight(basic(SISTERS, GUILD, RICHESE)
                .forces(SISTERS, 1, "carthag")
                .forces(GUILD, 1, "carthag")
                .arrange(circulating("portable-snooper"))
                .hand(GUILD, "portable-snooper")
                .hand(RICHESE, "truthtrance"));
        var voiced = battle.get()
                .as(SISTERS)
                .sends("voice", "command", "do-not-play", "subject", "defense-poison")
                .allPass();
        var promised = battle.get()
                .allPass()
                .as(RICHESE)
                .sends("truthtrance-battle", "target", GUILD, "topic", "kind-of-card", "subject", "defense")
                .as(GUILD)
                .sends("no");
        for (Play game : List.of(voiced, promised)) {
            game.as(GUILD)
                    .plans(0, "guild-rep")
                    .as(SISTERS)
                    .plans(0, "alia")
                    .expectWindow("portable-snooper", GUILD)
                    .as(GUILD)
                    .isRefused("portable-snooper");
        }
    }

    @Test
    @Covers({"RCARD-1", "RCARD-5", "RCARD-30", "RCARD-31", "RCARD-32"})
    void residualPoisonKillsAnAvailableLeader() {
        Function<Scenario, Play> poison = scenario -> fight(duel(scenario)
                        .arrange(circulating("residual-poison"))
                        .hand(GUILD, "karama")
                        .hand(EMPEROR, "residual-poison"))
                .expectWindow("residual-poison", GUILD)
                .allPass()
                .as(EMPEROR)
                .sends("residual-poison")
                .expectAwaited(GUILD, EMPEROR);
        Consumer<Game> elsewhere = game ->
                game.set(Leaders.FOUGHT_IN.about(game.lookup(Leader.ALL, "staban-tuek")), new Territory("arrakeen"));
        var victims = IntStream.range(0, 8)
                .mapToObj(seed -> poison.apply(basic(GUILD, EMPEROR, RICHESE)
                                .seed(seed)
                                .dead("master-bewt", "esmar-tuek")
                                .arrange(elsewhere))
                        .faces(Leaders.fallen(new Seat(GUILD)))
                        .get(2));
        assertThat(victims.distinct()).containsExactlyInAnyOrder("soo-soo-sook", "guild-rep");

        Supplier<Scenario> bare = () -> basic(GUILD, EMPEROR, RICHESE)
                .dead("master-bewt", "esmar-tuek", "soo-soo-sook", "guild-rep")
                .arrange(elsewhere);
        poison.apply(bare.get()).expect(EMPEROR).hand().spice(10);
        var captive = bare.get()
                .arrange(game -> game.move(
                        game.lookup(Leader.ALL, "talis-balt").piece(),
                        Leaders.held(Richese.SEAT),
                        Leaders.held(new Seat(GUILD))));
        poison.apply(captive).expect(RICHESE).dead("talis-balt");
    }

    @Test
    @Covers({"RCARD-9", "RCARD-10"})
    void juiceOfSaphoWinsATie() {
        var game = fight(duel(basic(GUILD, EMPEROR, RICHESE))
                        .arrange(circulating("juice-of-sapho"))
                        .hand(EMPEROR, "juice-of-sapho"))
                .as(EMPEROR)
                .sends("sapho-aggressor");
        game.as(GUILD)
                .plans(0, "master-bewt")
                .as(EMPEROR)
                .plans(0, "caid")
                .allPass()
                .expect(GUILD)
                .tanks(3);
    }

    private static Scenario duel(Scenario scenario) {
        return scenario.forces(GUILD, 3, "carthag").forces(EMPEROR, 3, "carthag");
    }
}
