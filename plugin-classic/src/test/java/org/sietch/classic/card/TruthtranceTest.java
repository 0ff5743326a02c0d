package org.sietch.classic.card;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.classic.Classic.advanced;
import static org.sietch.classic.Classic.basic;
import static org.sietch.classic.Classic.fight;
import static org.sietch.classic.Classic.predicting;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;

class TruthtranceTest {
    @Test
    @Covers({"BASE-C50", "TRUTH-1", "TRUTH-2", "TRUTH-8", "TRUTH-9", "CARD-4"})
    void theServerAnswersJoinedFactsAsOne() {
        BiFunction<Integer, String, Play> asked = (spice, card) -> basic(GUILD, EMPEROR)
                .spice(EMPEROR, spice)
                .hand(EMPEROR, card)
                .hand(GUILD, "truthtrance")
                .at(Phases.CHARITY)
                .as(GUILD)
                .sends("bribe", "amount", 3)
                .as(GUILD)
                .sends(
                        "truthtrance-fact",
                        "fact",
                        "has-spice",
                        "number",
                        8,
                        "fact-2",
                        "holds-kind",
                        "subject-2",
                        "defense-poison",
                        "join",
                        "or");
        var game = asked.apply(6, "shield").expectAwaited(GUILD, EMPEROR);
        assertThat(game.chronicle(null)).contains("Emperor answers no");
        game.expect(GUILD).hand();
        assertThat(asked.apply(8, "shield").received(GUILD))
                .isEqualTo(asked.apply(0, "snooper").received(GUILD))
                .isNotEqualTo(game.received(GUILD));
    }

    @Test
    @Covers({"TRUTH-4", "TRUTH-8", "TRUTH-9"})
    void everyFactCanBeAsked() {
        var game = basic(GUILD, SISTERS, EMPEROR)
                .hand(GUILD, "truthtrance")
                .hand(SISTERS, "shield", "shield", "lasgun")
                .traitors(SISTERS, "caid")
                .arrange(predicting(EMPEROR, 4))
                .at(Phases.CHARITY);
        Predicate<Object[]> yes = question -> game.fork()
                .as(GUILD)
                .sends(
                        "truthtrance-fact",
                        Stream.concat(Stream.of("target", SISTERS, "fact"), Stream.of(question))
                                .toArray())
                .chronicle(null)
                .contains("answers yes");
        assertThat(List.of(
                        new Object[] {"holds-card", "subject", "shield", "number", 2},
                        new Object[] {"holds-kind", "subject", "weapon"},
                        new Object[] {"has-traitor", "subject", "caid"},
                        new Object[] {"has-traitor-of", "subject", EMPEROR},
                        new Object[] {"has-spice", "number", 10},
                        new Object[] {"predicted-faction", "subject", EMPEROR},
                        new Object[] {"predicted-turn", "number", 4}))
                .allMatch(yes);
        assertThat(List.of(
                        new Object[] {"holds-card", "subject", "shield", "number", 3},
                        new Object[] {"holds-kind", "subject", "weapon-poison"},
                        new Object[] {"has-traitor", "subject", "bashar"},
                        new Object[] {"has-traitor-of", "subject", GUILD},
                        new Object[] {"predicted-faction", "subject", GUILD},
                        new Object[] {"predicted-turn", "number", 3},
                        new Object[] {
                            "has-spice", "fact-2", "has-spice", "fact-3", "has-spice", "number-3", 11, "join", "and"
                        }))
                .noneMatch(yes);
    }

    @Test
    @Covers({"TRUTH-1", "TRUTH-2", "TRUTH-5", "TRUTH-6", "TRUTH-7"})
    void aFreeQuestionMayBeUnanswerable() {
        var game = basic(GUILD, EMPEROR, FREMEN)
                .bot(FREMEN)
                .hand(GUILD, "truthtrance")
                .hand(EMPEROR, "truthtrance")
                .at(Phases.CHARITY);
        assertThat(game.as(GUILD).options("truthtrance-free", "target")).containsExactly(EMPEROR);
        game.as(GUILD).sends("truthtrance-free", "question", "Will it rain?").expectAwaited(EMPEROR);
        assertThat(game.as(EMPEROR).actions()).containsExactly("yes", "no", "cannot-know");
        game.fork().as(EMPEROR).sends("yes").expect(GUILD).hand();
        game.as(EMPEROR)
                .sends("cannot-know")
                .fork()
                .as(GUILD)
                .passes()
                .expect(GUILD)
                .hand("truthtrance");

        for (int more = 0; more < 2; more++)
            game.as(GUILD)
                    .sends("truthtrance-free", "question", "Really?")
                    .as(EMPEROR)
                    .sends("cannot-know");
        game.expectAwaited(GUILD, EMPEROR, FREMEN).expect(GUILD).hand("truthtrance");
        game.as(GUILD).isRefused("truthtrance-fact");
        assertThat(game.finishPhase().nextPhase().as(GUILD).actions()).contains("truthtrance-fact");
    }

    @Test
    @Covers({"BASE-C51", "TRUTH-3", "TRUTH-11", "TRUTH-12", "TRUTH-13", "TRUTH-14"})
    void aPromiseToShipBindsWhileItCanBeKept() {
        var game = basic(FREMEN, HARKONNEN, EMPEROR, GUILD)
                .spice(EMPEROR, 7)
                .forces(FREMEN, 1, "arsunt:11")
                .forces(HARKONNEN, 1, "carthag")
                .hand(FREMEN, "truthtrance")
                .at(Phases.SHIPMENT);
        assertThat(askToShip(game.fork(), 8).as(EMPEROR).actions()).containsExactly("no");
        askToShip(game, 6).as(EMPEROR).sends("yes").as(EMPEROR).isRefused("bribe", "target", GUILD, "amount", 2);

        var blocked = game.fork().as(FREMEN).moves(1, "arsunt", "carthag");
        assertThat(blocked.chronicle(null)).contains("no longer bound");
        blocked.allPass().allPass().as(EMPEROR).passes();

        var emperor = game.allPass().allPass().as(EMPEROR);
        emperor.isRefused("done");
        emperor.isRefused("ship", "to", "arrakeen");
        emperor.isRefused("ship", "to", "carthag", "forces", 5);
        emperor.ships(7, "carthag").as(EMPEROR).passes().expect(EMPEROR).forces(7, "carthag");
    }

    @Test
    @Covers({"TRUTH-11", "TRUTH-13"})
    void aPromiseNotToShipRefusesOnlyThatShipment() {
        var game = basic(FREMEN, EMPEROR, GUILD)
                .hand(FREMEN, "truthtrance", "truthtrance")
                .at(Phases.SHIPMENT);
        askToShip(game, 3)
                .as(EMPEROR)
                .sends("no")
                .allPass()
                .as(EMPEROR)
                .isRefused("ship", "to", "carthag", "forces", 3);
        game.fork().as(EMPEROR).ships(9, "arrakeen");
        assertThat(game.as(EMPEROR)
                        .ships(2, "carthag")
                        .passWindows()
                        .as(FREMEN)
                        .options("truthtrance-shipment", "target"))
                .containsExactly(GUILD);
    }

    @Test
    @Covers({"TRUTH-3", "TRUTH-10", "TRUTH-12", "TRUTH-13"})
    void aPromiseAboutAPlanIsEnforced() {
        Supplier<Play> battle = () -> fight(advanced(GUILD, EMPEROR)
                .spice(EMPEROR, 4)
                .forces(GUILD, 1, "carthag")
                .forces(EMPEROR, 4, "carthag")
                .hand(GUILD, "truthtrance")
                .hand(EMPEROR, "stunner"));
        assertThat(askPlan(battle.get(), "named-card", "lasgun").as(EMPEROR).actions())
                .containsExactly("no");
        assertThat(askPlan(battle.get(), "kind-of-card", "weapon")
                        .as(EMPEROR)
                        .sends("yes")
                        .as(EMPEROR)
                        .options("battle-plan", "weapon", "leader", "caid"))
                .containsExactly("stunner");
        assertThat(askPlan(battle.get(), "named-leader", "caid")
                        .as(EMPEROR)
                        .sends("no")
                        .as(EMPEROR)
                        .options("battle-plan", "leader"))
                .hasSize(4)
                .doesNotContain("caid");
        assertThat(askPlan(battle.get(), "spice-at-least", 1)
                        .as(EMPEROR)
                        .sends("no")
                        .as(EMPEROR)
                        .options("battle-plan", "dial", "leader", "caid"))
                .last()
                .isEqualTo("2");

        var emperor = askPlan(battle.get(), "dial-at-least", 3.5)
                .as(EMPEROR)
                .sends("yes")
                .as(EMPEROR);
        assertThat(emperor.options("battle-plan", "dial", "leader", "caid")).containsExactly("3.5", "4");
        emperor.isRefused("bribe", "amount", 2);

        var sealed = battle.get().as(EMPEROR).plans(0, "caid", "weapon", "stunner");
        assertThat(askPlan(sealed.fork(), "named-card", "stunner")
                        .expectAwaited(GUILD)
                        .chronicle(null))
                .contains("answers yes");
        assertThat(sealed.as(GUILD)
                        .sends("truthtrance-fact", "fact", "holds-card", "subject", "stunner")
                        .chronicle(null))
                .contains("answers yes");
    }

    @Test
    @Covers({"TRUTH-12", "TRUTH-14", "SETUP-2"})
    void aLaterVoiceOverridesAPromiseAndAnEarlierOneLimitsIt() {
        Supplier<Play> battle = () -> fight(basic(SISTERS, EMPEROR, GUILD)
                .forces(SISTERS, 1, "carthag")
                .forces(EMPEROR, 1, "carthag")
                .hand(GUILD, "truthtrance")
                .hand(EMPEROR, "stunner"));
        UnaryOperator<Play> voice = game -> game.as(SISTERS)
                .sends("voice", "command", "play", "subject", "weapon-projectile")
                .allPass();
        var game = voice.apply(
                askPlan(battle.get(), "named-card", "stunner").as(EMPEROR).sends("no"));
        assertThat(game.chronicle(null)).contains("no longer bound");
        assertThat(game.as(EMPEROR).options("battle-plan", "weapon", "leader", "caid"))
                .containsExactly("stunner");
        assertThat(askPlan(voice.apply(battle.get()), "named-card", "stunner")
                        .as(EMPEROR)
                        .actions())
                .containsExactly("yes");
    }

    @Test
    @Covers("TRUTH-13")
    void aSeatCannotReviveALeaderItPromisedNotToPlay() {
        var game = fight(basic(GUILD, EMPEROR)
                .forces(GUILD, 1, "carthag")
                .forces(EMPEROR, 1, "carthag")
                .dead("hasimir-fenring", "captain-aramsham", "caid", "burseg", "bashar")
                .hand(GUILD, "truthtrance")
                .hand(EMPEROR, "tleilaxu-ghola"));
        assertThat(askPlan(game, "named-leader", "caid")
                        .as(EMPEROR)
                        .sends("no")
                        .as(EMPEROR)
                        .options("ghola", "leader"))
                .hasSize(4)
                .doesNotContain("caid");
    }

    @Test
    @Covers("TRUTH-13")
    void aSeatCannotCancelTheDiscountThatItsPromiseRestsOn() {
        var game = basic(EMPEROR, FREMEN, GUILD)
                .allied(EMPEROR, GUILD)
                .spice(EMPEROR, 3)
                .hand(EMPEROR, "karama")
                .hand(FREMEN, "truthtrance")
                .at(Phases.SHIPMENT);
        game.fork().as(EMPEROR).ships(6, "carthag").as(EMPEROR).cancels("guild.half-price");
        askToShip(game, 6)
                .as(EMPEROR)
                .sends("yes")
                .as(EMPEROR)
                .ships(6, "carthag")
                .expectWindow("guild.half-price", EMPEROR)
                .as(EMPEROR)
                .isRefused("cancel");
        game.passWindows().expect(EMPEROR).forces(6, "carthag");
    }

    private static Play askToShip(Play game, int least) {
        return game.as(FREMEN)
                .sends("truthtrance-shipment", "target", EMPEROR, "territory", "carthag", "number", least);
    }

    private static Play askPlan(Play game, String topic, Object subject) {
        return game.as(GUILD).sends("truthtrance-battle", "target", EMPEROR, "topic", topic, "subject", subject);
    }
}
