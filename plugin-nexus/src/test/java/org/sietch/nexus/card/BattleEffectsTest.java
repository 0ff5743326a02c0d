package org.sietch.nexus.card;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.nexus.Games.advanced;
import static org.sietch.nexus.Games.atWindow;
import static org.sietch.nexus.Games.basic;
import static org.sietch.nexus.Games.fight;
import static org.sietch.nexus.Games.holds;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Leaders;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class BattleEffectsTest {
    @Test
    @Covers({"NCARD-3", "NCARD-26", "NEXUS-21", "FIELD-C18"})
    void betrayalStopsPrescienceAndTheVoiceAfterKarama() {
        atWindow(
                        "stop-prescience",
                        FREMEN,
                        ATREIDES,
                        holder -> fight(duel(basic(ATREIDES, GUILD, FREMEN), ATREIDES)
                                        .arrange(holder)
                                        .hand(GUILD, "karama"))
                                .as(ATREIDES)
                                .sends("prescience", "element", "dial")
                                .allow("atreides.prescience"))
                .as(FREMEN)
                .sends("stop-prescience")
                .expectAwaited(ATREIDES, GUILD);

        var game = atWindow(
                        "stop-voice",
                        GUILD,
                        SISTERS,
                        holder -> fight(duel(basic(FREMEN, GUILD, SISTERS, ATREIDES), FREMEN)
                                        .allied(FREMEN, SISTERS)
                                        .arrange(holder)
                                        .hand(GUILD, "lasgun"))
                                .as(SISTERS)
                                .sends("voice", "command", "do-not-play", "subject", "lasgun")
                                .allow("bene-gesserit.voice"))
                .as(GUILD)
                .sends("stop-voice");
        assertThat(game.as(GUILD).options("battle-plan", "weapon", "leader", "guild-rep"))
                .contains("lasgun");
    }

    @Test
    @Covers({"NCARD-4", "NCARD-6", "NEXUS-22"})
    void atreidesAsksASecondElement() {
        var game = atWindow(
                "second-element",
                ATREIDES,
                ATREIDES,
                holder -> fight(duel(basic(ATREIDES, GUILD), ATREIDES)
                                .arrange(holder)
                                .hand(GUILD, "karama"))
                        .passWindows()
                        .as(ATREIDES)
                        .sends("prescience", "element", "dial")
                        .allPass()
                        .as(GUILD)
                        .sends("commit", "commitment", 2));
        assertThat(game.as(ATREIDES).options("prescience", "element")).containsExactly("leader", "weapon", "defense");
        game.as(ATREIDES).sends("prescience", "element", "leader");
        assertThat(game.fork()
                        .as(GUILD)
                        .cancels("atreides.prescience")
                        .as(GUILD)
                        .options("battle-plan", "dial", "leader", "guild-rep"))
                .containsExactly("2");
        assertThat(game.allPass()
                        .as(GUILD)
                        .sends("commit", "commitment", "guild-rep")
                        .as(GUILD)
                        .options("battle-plan", "leader"))
                .containsExactly("guild-rep");
    }

    @Test
    @Covers({"NEXUS-C72", "NEXUS-20", "NCARD-1", "NCARD-5", "NCARD-6", "NCARD-28"})
    void theVoiceAndThenPrescienceAreLent() {
        Function<Consumer<Game>, Play> battle = holder ->
                fight(duel(basic(FREMEN, GUILD), FREMEN).arrange(holder).hand(GUILD, "karama", "stunner"));
        var voiced = atWindow("voice", FREMEN, SISTERS, battle)
                .as(FREMEN)
                .sends("voice", "command", "play", "subject", "weapon-projectile")
                .expectAwaited(FREMEN, GUILD);
        assertThat(voiced.as(GUILD).options("battle-plan", "weapon", "leader", "guild-rep"))
                .containsExactly("stunner");

        var foreseen = atWindow("prescience", FREMEN, ATREIDES, battle.andThen(game -> game.allow("nexus.voice")))
                .as(FREMEN)
                .sends("prescience", "element", "weapon")
                .as(GUILD)
                .sends("commit", "commitment", "stunner");
        assertThat(foreseen.as(GUILD).options("battle-plan", "weapon", "leader", "guild-rep"))
                .containsExactly("stunner");
        assertThat(foreseen.chronicle(null)).doesNotContain("Stunner");
    }

    @Test
    @Covers({"NEXUS-C71", "NCARD-7", "NCARD-8"})
    void aHarkonnenTraitorIsVoidedAndReplaced() {
        var harkonnen = Leaders.traitors(new Seat(HARKONNEN));
        var game = atWindow(
                "void-traitor",
                FREMEN,
                HARKONNEN,
                holder -> fight(duel(basic(HARKONNEN, GUILD, FREMEN), HARKONNEN)
                                .arrange(holder)
                                .traitors(HARKONNEN, "staban-tuek", "jamis"))
                        .as(HARKONNEN)
                        .plans(0, "beast-rabban")
                        .as(GUILD)
                        .plans(0, "staban-tuek")
                        .as(HARKONNEN)
                        .sends("call-traitor")
                        .allPass());
        game.as(FREMEN).sends("void-traitor").expect(HARKONNEN).tanks(5);
        assertThat(game.faces(harkonnen)).containsExactly("jamis");
        assertThat(game.nextPhase().nextPhase().faces(harkonnen)).hasSize(2);
    }

    @Test
    @Covers({"NCARD-9", "NCARD-10"})
    void traitorCardsAreExchanged() {
        Consumer<Game> guildRepOnTop = it ->
                it.move(it.lookup(Leader.ALL, "guild-rep").traitorCard(), Leaders.TRAITOR_DECK, Leaders.TRAITOR_DECK);
        Supplier<Scenario> start = () -> duel(basic(HARKONNEN, GUILD), HARKONNEN)
                .arrange(holds(HARKONNEN, HARKONNEN))
                .traitors(HARKONNEN, "staban-tuek")
                .arrange(guildRepOnTop);
        assertThat(start.get().at(Phases.SHIPMENT).as(HARKONNEN).actions()).contains("exchange-traitor");
        var game = fight(start.get())
                .passWindows()
                .as(HARKONNEN)
                .plans(0, "umman-kudu")
                .as(GUILD)
                .plans(0, "guild-rep")
                .as(HARKONNEN)
                .sends("exchange-traitor");
        assertThat(game.as(HARKONNEN)
                        .sends("return-traitors", "cards", List.of("staban-tuek"))
                        .chronicle(GUILD))
                .doesNotContain("Staban");
        game.as(HARKONNEN).sends("call-traitor").allPass().expect(GUILD).dead("guild-rep");

        var lent = atWindow(
                        "exchange-traitors",
                        GUILD,
                        HARKONNEN,
                        holder -> basic(GUILD, FREMEN)
                                .arrange(holder)
                                .traitors(GUILD, "jamis", "chani")
                                .arrange(it -> it.show(
                                        it.lookup(Leader.ALL, "chani").traitorCard(),
                                        Leaders.traitors(new Seat(GUILD)),
                                        Audience.ALL))
                                .at(Phases.MENTAT))
                .as(GUILD)
                .sends("exchange-traitors");
        var choices = lent.as(GUILD).options("return-traitors", "cards");
        assertThat(choices).hasSize(3).contains("jamis").doesNotContain("chani");
        assertThat(lent.as(GUILD)
                        .sends("return-traitors", "cards", choices.subList(0, 2))
                        .faces(Leaders.traitors(new Seat(GUILD))))
                .containsExactly("chani", choices.get(2));
    }

    @Test
    @Covers({"NCARD-1", "NCARD-17"})
    void betrayalMakesSardaukarOrdinary() {
        var game = atWindow(
                        "weaken-sardaukar",
                        FREMEN,
                        EMPEROR,
                        holder -> fight(advanced(EMPEROR, GUILD, FREMEN)
                                        .arrange(holder)
                                        .elites(EMPEROR, 2, "carthag")
                                        .forces(GUILD, 1, "carthag")
                                        .hand(GUILD, "kulon"))
                                .allow("emperor.sardaukar"))
                .as(FREMEN)
                .sends("weaken-sardaukar");
        assertThat(game.as(EMPEROR).options("battle-plan", "dial", "leader", "caid"))
                .last()
                .isEqualTo("2");
    }

    @Test
    @Covers({"NCARD-18", "NEXUS-19", "NEXUS-22"})
    void cunningMakesFiveForcesSardaukarForOneBattle() {
        var game = atWindow(
                        "count-as-sardaukar",
                        EMPEROR,
                        EMPEROR,
                        holder -> fight(advanced(EMPEROR, GUILD)
                                .arrange(holder)
                                .forces(EMPEROR, 6, "carthag")
                                .forces(GUILD, 1, "carthag")
                                .hand(GUILD, "karama")))
                .as(EMPEROR)
                .sends("count-as-sardaukar");
        assertThat(game.fork()
                        .as(GUILD)
                        .cancels("emperor.sardaukar")
                        .as(EMPEROR)
                        .options("battle-plan", "dial", "leader", "caid"))
                .last()
                .isEqualTo("6");
        game.allow("emperor.sardaukar")
                .as(EMPEROR)
                .plans(11, "caid")
                .as(GUILD)
                .plans(0, "guild-rep")
                .allPass()
                .expect(EMPEROR)
                .tanks(6)
                .spice(4);
        assertThat(game.table().count(Forces.tanks(new Seat(EMPEROR)), "sardaukar"))
                .isZero();
        fight(duel(basic(EMPEROR, GUILD), EMPEROR).arrange(holds(EMPEROR, EMPEROR)))
                .expectWindow("nexus.voice");
    }

    @Test
    @Covers("NCARD-43")
    void aLoserKeepsOneCardThatAWinnerCould() {
        var game = atWindow(
                "keep-played-card",
                GUILD,
                "moritani",
                holder -> fight(duel(basic(FREMEN, GUILD), FREMEN)
                                .arrange(holder)
                                .hand(GUILD, "cheap-hero", "kulon", "shield"))
                        .passWindows()
                        .as(FREMEN)
                        .plans(0, "stilgar")
                        .as(GUILD)
                        .plans(0, "cheap-hero", "weapon", "kulon", "defense", "shield")
                        .allPass());
        assertThat(game.as(GUILD).options("keep-played-card", "card")).containsExactly("kulon", "shield");
        game.as(GUILD).sends("keep-played-card", "card", "shield").expect(GUILD).hand("shield");
    }

    @Test
    @Covers("CHOAM-40")
    void aVoidedTraitorStillCostsChoamItsIncome() {
        var game = fight(duel(advanced(HARKONNEN, GUILD, CHOAM), HARKONNEN)
                        .arrange(holds(GUILD, HARKONNEN))
                        .traitors(HARKONNEN, "staban-tuek"))
                .passWindows()
                .as(HARKONNEN)
                .plans(0, "beast-rabban")
                .as(GUILD)
                .plans(4, "staban-tuek", "spice", 4);
        game.fork().finishPhase().expect(CHOAM).spice(12);
        game.as(HARKONNEN)
                .sends("call-traitor")
                .allPass()
                .as(GUILD)
                .sends("void-traitor")
                .finishPhase()
                .expect(CHOAM)
                .spice(10);
        game.expect(GUILD).spice(6);
    }

    private static Scenario duel(Scenario scenario, String other) {
        return scenario.forces(other, 5, "carthag").forces(GUILD, 5, "carthag");
    }
}
