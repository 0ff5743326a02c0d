package org.sietch.classic.faction;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.classic.Classic.advanced;
import static org.sietch.classic.Classic.advisorsIn;
import static org.sietch.classic.Classic.basic;
import static org.sietch.classic.Classic.dial;
import static org.sietch.classic.Classic.fight;
import static org.sietch.classic.Classic.idleUntil;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.api.turn.Victory;
import org.sietch.kernel.Seat;
import org.sietch.kernel.hook.Power;
import org.sietch.testkit.scenario.Actor;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class BeneGesseritTest {
    @Test
    @Covers({"BASE-C46", "BG-6", "BG-7", "BG-8", "BG-9"})
    void theVoiceBindsIfItCanBeObeyed() {
        BiFunction<String, String, Play> voice = (command, subject) -> fight(
                        duel(basic(SISTERS, HARKONNEN)).hand(HARKONNEN, "lasgun", "chaumas", "shield"))
                .as(SISTERS)
                .sends("voice", "command", command, "subject", subject)
                .allow("bene-gesserit.voice");
        assertThat(weapons(voice.apply("play", "weapon-poison"))).containsExactly("chaumas");
        assertThat(weapons(voice.apply("do-not-play", "weapon-poison"))).containsExactly("none", "lasgun");
        assertThat(weapons(voice.apply("play", "defense-poison"))).containsExactly("none", "lasgun", "chaumas");
        assertThat(fight(duel(basic(SISTERS, HARKONNEN))).as(SISTERS).options("voice", "subject", "command", "play"))
                .containsExactlyInAnyOrder(
                        "weapon-projectile",
                        "weapon-poison",
                        "lasgun",
                        "defense-projectile",
                        "defense-poison",
                        "worthless",
                        "leader");

        var able = fight(duel(basic(SISTERS, HARKONNEN)).hand(HARKONNEN, "lasgun", "chaumas", "snooper"))
                .as(SISTERS)
                .sends("voice", "command", "play", "subject", "defense-poison")
                .allPass();
        assertThat(able.received(SISTERS))
                .isEqualTo(voice.apply("play", "defense-poison").received(SISTERS));
    }

    @Test
    @Covers({"BG-8", "BG-10", "BATTLE-10"})
    void theVoiceServesAnAllyAndCanLeaveTheOpponentLeaderless() {
        var game = fight(basic(GUILD, HARKONNEN, SISTERS)
                .allied(GUILD, SISTERS)
                .forces(GUILD, 1, "carthag")
                .forces(HARKONNEN, 1, "carthag")
                .dead("feyd-rautha", "beast-rabban", "piter-de-vries", "captain-iakin-nefud", "umman-kudu")
                .hand(HARKONNEN, "cheap-hero", "karama"));
        game.as(SISTERS).sends("voice", "command", "do-not-play", "subject", "leader");
        assertThat(game.fork().allPass().as(HARKONNEN).options("battle-plan", "leader"))
                .containsExactly("none");
        assertThat(game.as(HARKONNEN)
                        .cancels("bene-gesserit.voice")
                        .as(HARKONNEN)
                        .options("battle-plan", "leader"))
                .containsExactly("cheap-hero");
    }

    @Test
    @Covers("BG-5")
    void aFreeForceFollowsEachOffPlanetShipment() {
        var game = basic(EMPEROR, HARKONNEN, SISTERS)
                .allied(EMPEROR, SISTERS)
                .hand(HARKONNEN, "karama")
                .at(Phases.SHIPMENT);
        assertThat(game.as(EMPEROR).ships(1, "carthag").as(SISTERS).options("accompany", "to"))
                .containsExactly("polar-sink");
        game.as(SISTERS)
                .sends("accompany")
                .as(HARKONNEN)
                .cancels("bene-gesserit.accompany")
                .allPass()
                .expect(SISTERS)
                .reserves(20);
        game.as(HARKONNEN)
                .ships(1, "arrakeen")
                .as(SISTERS)
                .sends("accompany")
                .allPass()
                .as(SISTERS)
                .ships(1, "tueks-sietch")
                .expect(SISTERS)
                .forces(1, "polar-sink")
                .reserves(18);
    }

    @Test
    @Covers({"BG-12", "BG-13", "KARAMA-24", "FIELD-C3"})
    void worthlessCardsServeAsKaramaUntilCancelled() {
        Function<Scenario, Play> move = scenario -> scenario.forces(FREMEN, 1, "polar-sink")
                .hand(SISTERS, "kulon", "la-la-la")
                .hand(EMPEROR, "baliset", "karama")
                .at(Phases.SHIPMENT)
                .as(FREMEN)
                .moves(1, "polar-sink", "carthag");
        move.apply(basic(FREMEN, SISTERS, EMPEROR)).as(SISTERS).isRefused("cancel");

        var game = move.apply(advanced(FREMEN, SISTERS, EMPEROR));
        game.as(EMPEROR).isRefused("cancel", "karama", "baliset");
        game.as(SISTERS)
                .sends("cancel", "karama", "kulon")
                .as(EMPEROR)
                .cancels("bene-gesserit.worthless-karama")
                .expectWindow("fremen.range", SISTERS, EMPEROR);
        game.as(SISTERS)
                .sends("cancel", "karama", "la-la-la")
                .allPass()
                .expect(FREMEN)
                .forces(1, "polar-sink");
        game.expect(SISTERS).hand();
        assertThat(game.match().pause().rules().powers())
                .extracting(Power::id)
                .doesNotContain("bene-gesserit.special-karama");
    }

    @Test
    @Covers({"BASE-C34", "BG-15", "BG-19", "BG-23", "WIN-2"})
    void fightersMayStepAsideForAnIntruder() {
        var game = advanced(EMPEROR, SISTERS, HARKONNEN)
                .forces(SISTERS, 3, "habbanya-sietch")
                .at(Phases.SHIPMENT)
                .as(EMPEROR)
                .ships(6, "habbanya-sietch");
        assertThat(game.fork().as(SISTERS).passes().as(SISTERS).options("accompany", "to"))
                .containsExactly("polar-sink");
        game.as(SISTERS)
                .sends("become-advisors")
                .as(SISTERS)
                .sends("accompany", "to", "habbanya-sietch")
                .expect(SISTERS)
                .forces(4, "habbanya-sietch")
                .occupies(false, "habbanya-sietch");
        assertThat(game.view(null)).contains("\"count\":4,\"elite\":false,\"passive\":true");
        game.finishPhase().nextPhase().expectPhaseOver();
        assertThat(game.table().query(Victory.STRONGHOLDS, new Seat(EMPEROR))).isEqualTo(1);
    }

    @Test
    @Covers({"BG-23", "MOVE-5"})
    void passingThroughOrShiftingIsNoIntrusion() {
        var game = advanced(EMPEROR, SISTERS)
                .forces(EMPEROR, 1, "arrakeen")
                .forces(EMPEROR, 1, "pasty-mesa:5")
                .forces(SISTERS, 1, "imperial-basin:10")
                .forces(SISTERS, 1, "pasty-mesa:8")
                .at(Phases.SHIPMENT);
        game.fork().as(EMPEROR).moves(1, "arrakeen", "carthag").expectAwaited(EMPEROR);
        game.fork().as(EMPEROR).moves(1, "pasty-mesa", "pasty-mesa:8").expectAwaited(EMPEROR);
        game.as(EMPEROR).moves(1, "arrakeen", "imperial-basin:9").expectAwaited(SISTERS);
    }

    @Test
    @Covers({"BASE-C35", "BG-18", "BG-24", "BG-25", "BG-26"})
    void advisorsMayTurnToFightBeforeTheTurns() {
        var game = advanced(EMPEROR, SISTERS, FREMEN, HARKONNEN)
                .storm(10)
                .allied(SISTERS, HARKONNEN)
                .hand(FREMEN, "karama")
                .forces(SISTERS, 1, "arrakeen")
                .forces(FREMEN, 1, "arrakeen")
                .forces(SISTERS, 1, "carthag")
                .forces(HARKONNEN, 1, "carthag")
                .forces(SISTERS, 1, "sietch-tabr")
                .forces(FREMEN, 1, "sietch-tabr")
                .forces(EMPEROR, 1, "sietch-tabr")
                .forces(SISTERS, 1, "tueks-sietch")
                .forces(EMPEROR, 2, "tueks-sietch")
                .arrange(advisorsIn("arrakeen", "carthag", "sietch-tabr", "tueks-sietch"))
                .at(Phases.SHIPMENT);
        assertThat(game.as(SISTERS).options("flip-to-fighters", "territories")).containsExactly("tueks-sietch");
        var flipping = game.fork().as(SISTERS).sends("flip-to-fighters");
        flipping.fork().allPass().expect(SISTERS).occupies(true, "tueks-sietch");
        flipping.as(FREMEN).cancels("bene-gesserit.flip").expect(SISTERS).occupies(false, "tueks-sietch");
        game.as(SISTERS)
                .passes()
                .as(EMPEROR)
                .moves(2, "tueks-sietch", "pasty-mesa:5")
                .expectAwaited(EMPEROR)
                .expect(SISTERS)
                .occupies(true, "tueks-sietch");
    }

    @Test
    @Covers({"BG-15", "BG-16", "BG-21", "BG-22"})
    void whatArrivesTakesTheKindOfItsGroup() {
        var game = advanced(SISTERS, EMPEROR, HARKONNEN)
                .forces(SISTERS, 1, "arrakeen")
                .forces(SISTERS, 3, "arsunt:11")
                .forces(EMPEROR, 1, "arsunt:11")
                .forces(EMPEROR, 1, "hagga-basin:12")
                .forces(EMPEROR, 1, "carthag")
                .forces(HARKONNEN, 1, "carthag")
                .arrange(advisorsIn("arsunt"))
                .at(Phases.SHIPMENT)
                .allPass();
        Supplier<Actor> sisters = () -> game.fork().as(SISTERS);
        sisters.get().ships(1, "arsunt:12").expect(SISTERS).occupies(false, "arsunt");
        sisters.get().ships(1, "hagga-basin:12").expect(SISTERS).occupies(true, "hagga-basin");
        sisters.get().moves(1, "arrakeen", "hagga-basin:12").expect(SISTERS).occupies(true, "hagga-basin");
        sisters.get().moves(1, "arrakeen", "arsunt:11").expect(SISTERS).occupies(false, "arsunt");
        sisters.get().moves(1, "arsunt", "imperial-basin:11").expect(SISTERS).occupies(true, "imperial-basin");
        sisters.get()
                .moves(1, "arsunt", "carthag")
                .expect(SISTERS)
                .forces(1, "carthag")
                .occupies(false, "carthag");
        sisters.get().isRefused("move", "from", "arrakeen", "to", "carthag");
        sisters.get().isRefused("move", "from", "arsunt", "to", "arrakeen:10");

        game.as(SISTERS)
                .moves(1, "arsunt", "hagga-basin:12")
                .fork()
                .as(SISTERS)
                .passes()
                .expect(SISTERS)
                .occupies(false, "hagga-basin");
        game.as(SISTERS).sends("become-fighters").expect(SISTERS).occupies(true, "hagga-basin");
    }

    @Test
    @Covers("BG-20")
    void aFreeAdvisorCannotFightThisTurnWhereverItGoes() {
        var game = advanced(EMPEROR, SISTERS)
                .forces(EMPEROR, 1, "arsunt:11")
                .spiceDeck("oh-gap", "red-chasm")
                .at(Phases.SHIPMENT)
                .as(EMPEROR)
                .ships(1, "carthag")
                .as(SISTERS)
                .sends("accompany", "to", "carthag")
                .allPass();
        game.as(SISTERS).moves(1, "carthag", "arsunt:11").as(SISTERS).isRefused("become-fighters");
        assertThat(idleUntil(game, 3, Phases.SHIPMENT).as(SISTERS).options("flip-to-fighters", "territories"))
                .containsExactly("arsunt");
    }

    @Test
    @Covers({"BG-16", "BG-17", "BATTLE-22"})
    void advisorsCollectNothingAndDieOnlyWithEveryone() {
        Supplier<Scenario> shared = () -> advanced(GUILD, EMPEROR, SISTERS)
                .forces(SISTERS, 2, "red-chasm")
                .forces(GUILD, 2, "red-chasm")
                .arrange(advisorsIn("red-chasm"));
        shared.get()
                .spiceAt("red-chasm", 8)
                .at(Phases.COLLECTION)
                .expect(SISTERS)
                .spice(10);
        dial(shared.get().storm(5).at(Phases.STORM), 1, 1).expect(SISTERS).tanks(2);

        var game = fight(shared.get().forces(EMPEROR, 1, "red-chasm").hand(GUILD, "lasgun", "shield"))
                .as(EMPEROR)
                .plans(0, "caid");
        game.fork()
                .as(GUILD)
                .plans(0, "guild-rep")
                .allPass()
                .expectPhaseOver()
                .expect(SISTERS)
                .tanks(0);
        game.as(GUILD)
                .plans(0, "guild-rep", "weapon", "lasgun", "defense", "shield")
                .allPass()
                .expect(SISTERS)
                .tanks(2);
    }

    private static List<String> weapons(Play game) {
        return game.as(HARKONNEN).options("battle-plan", "weapon", "leader", "feyd-rautha");
    }

    private static Scenario duel(Scenario scenario) {
        return scenario.forces(SISTERS, 1, "carthag").forces(HARKONNEN, 1, "carthag");
    }
}
