package org.sietch.ecaz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.ecaz.Games.DUKE;
import static org.sietch.ecaz.Games.MOBILE;
import static org.sietch.ecaz.Games.TRIGGER;
import static org.sietch.ecaz.Games.advanced;
import static org.sietch.ecaz.Games.anchored;
import static org.sietch.ecaz.Games.basic;
import static org.sietch.ecaz.Games.batch;
import static org.sietch.ecaz.Games.dukeIsWith;
import static org.sietch.ecaz.Games.enter;
import static org.sietch.ecaz.Games.post;
import static org.sietch.ecaz.Games.posted;
import static org.sietch.ecaz.Games.trigger;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.ECAZ;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.IXIANS;
import static org.sietch.testkit.scenario.Factions.RICHESE;
import static org.sietch.testkit.scenario.Factions.SISTERS;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.api.cards.Cards;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Revival;
import org.sietch.api.turn.Phases;
import org.sietch.ecaz.ambassador.Ambassador;
import org.sietch.ecaz.ambassador.Ambassadors;
import org.sietch.kernel.Game;
import org.sietch.kernel.Table;
import org.sietch.testkit.scenario.Actor;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;

class SupplyTest {
    private static final String PLACE = "place-ambassador";
    private static final Consumer<Game> BATCH =
            batch(Ambassador.ATREIDES, Ambassador.BENE_GESSERIT, Ambassador.CHOAM, Ambassador.FREMEN, Ambassador.GUILD);

    @Test
    @Covers({"ECAZ-1", "ECAZ-2", "ECAZ-4", "ECAZ-5", "ECAZ-46"})
    void ecazStartsInTheImperialBasinWithSixAmbassadors() {
        var game = basic(ECAZ, EMPEROR).fromSetup();
        while (!game.as(ECAZ).actions().contains("place-forces")) keepTraitor(game);
        assertThat(game.as(ECAZ).options("place-forces", "forces"))
                .hasSize(3)
                .allMatch(id -> id.contains("imperial-basin"));
        game.as(ECAZ).sends("place-forces", "forces", 6);

        game.expect(ECAZ).spice(12).forces(6, "imperial-basin").reserves(14);
        Table table = game.table();
        assertThat(table.query(Cards.HAND_LIMIT, Ecaz.SEAT)).isEqualTo(4);
        assertThat(table.query(Revival.ALLOWANCE, Ecaz.SEAT).free()).isEqualTo(2);
        assertThat(Leaders.pool(table, Ecaz.SEAT).stream().map(leader -> leader.name() + " " + leader.strength()))
                .containsExactlyInAnyOrder(
                        "Sanya Ecaz 4", "Whitmore Bludd 4", "Ilesa Ecaz 3", "Rivvy Dinari 3", "Bindikk Narvi 2");
        assertThat(game.faces(Ambassadors.SUPPLY)).hasSize(6).contains(ECAZ);
        assertThat(Stream.concat(game.faces(Ambassadors.SUPPLY).stream(), game.faces(Ambassadors.POOL).stream()))
                .containsExactlyInAnyOrder(
                        ATREIDES, HARKONNEN, FREMEN, EMPEROR, GUILD, SISTERS, RICHESE, CHOAM, IXIANS, TLEILAXU, ECAZ);
        assertThat(dukeIsWith(game)).isEqualTo("aside");
        assertThat(game.view(null)).contains("Leaders for hire");
        assertThat(game.faces(Leaders.TRAITOR_DECK)).hasSize(8).doesNotContain(DUKE);
    }

    @Test
    @Covers("ECAZ-3")
    void loyaltyRemovesOneTraitorCardBeforeTheDeal() {
        Set<String> loyal = new HashSet<>();
        for (int seed = 0; seed < 5; seed++) {
            var game = advanced(ECAZ, EMPEROR).seed(seed).fromSetup();
            assertThat(game.faces(Cards.REMOVED)).hasSize(1).isSubsetOf(game.faces(Leaders.held(Ecaz.SEAT)));
            assertThat(game.chronicle(null)).contains("is loyal");
            loyal.addAll(game.faces(Cards.REMOVED));
        }
        assertThat(loyal).hasSizeGreaterThan(1);
        assertThat(basic(ECAZ, EMPEROR).fromSetup().faces(Cards.REMOVED)).isEmpty();
    }

    @Test
    @Covers("ECAZ-6")
    void onlyEcazKnowsTheSupplyAndEveryoneSeesAPlacedToken() {
        Function<Consumer<Game>, Play> placed = batch -> basic(ECAZ, EMPEROR, GUILD)
                .allied(ECAZ, GUILD)
                .arrange(batch)
                .at(Phases.REVIVAL)
                .as(ECAZ)
                .sends(PLACE, "ambassador", "guild", "territory", "carthag")
                .finishPhase();
        var one = placed.apply(BATCH);
        var other = placed.apply(batch(
                Ambassador.GUILD, Ambassador.EMPEROR, Ambassador.RICHESE, Ambassador.IXIANS, Ambassador.TLEILAXU));

        for (String viewer : Arrays.asList(EMPEROR, GUILD, null))
            assertThat(one.received(viewer)).isEqualTo(other.received(viewer));
        assertThat(one.view(ECAZ)).contains("CHOAM Ambassador").isNotEqualTo(other.view(ECAZ));
        assertThat(one.view(null)).contains("Guild Ambassador", "send up to 4 reserves");
    }

    @Test
    @Covers({"ECAZ-7", "ECAZ-8", "ECAZ-55", "ECM-C1"})
    void eachAmbassadorCostsOneMoreAndAKaramaStopsThemAll() {
        var game = basic(ECAZ, EMPEROR)
                .storm(10)
                .spice(ECAZ, 7)
                .arrange(BATCH)
                .forces(EMPEROR, 3, "carthag")
                .hand(EMPEROR, "karama")
                .at(Phases.REVIVAL);
        game.as(ECAZ).isRefused(PLACE, "ambassador", "guild", "territory", "arrakeen");
        game.as(ECAZ).isRefused(PLACE, "ambassador", "emperor", "territory", "carthag");
        game.as(ECAZ).sends(PLACE, "ambassador", "guild", "territory", "carthag");

        var cancelled =
                game.fork().as(EMPEROR).cancels("ecaz.place-ambassadors").expectPhaseOver();
        cancelled.expect(ECAZ).spice(7);
        assertThat(post(cancelled, "carthag")).isEmpty();

        game.allow("ecaz.place-ambassadors");
        assertThat(game.as(ECAZ).options(PLACE, "territory", "ambassador", "choam"))
                .containsExactlyInAnyOrder("sietch-tabr", "tueks-sietch", "habbanya-sietch");
        game.as(ECAZ).sends(PLACE, "ambassador", "choam", "territory", "sietch-tabr");
        game.as(ECAZ)
                .sends(PLACE, "ambassador", "ecaz", "territory", "tueks-sietch")
                .expect(ECAZ)
                .spice(1);
        assertThat(game.as(ECAZ).actions()).doesNotContain(PLACE);
        assertThat(post(game, "carthag")).containsExactly(GUILD);
    }

    @Test
    @Covers("ECAZ-8")
    void anAmbassadorMayStandInTheMobileStronghold() {
        var game = basic(ECAZ, IXIANS).arrange(anchored("red-chasm:7")).at(Phases.REVIVAL);
        game.as(ECAZ).sends(PLACE, "ambassador", "ecaz", "territory", MOBILE);
        assertThat(post(game, MOBILE)).containsExactly(ECAZ);
    }

    @Test
    @Covers("ECAZ-9")
    void anExplosionSendsItBack() {
        var game = basic(GUILD, EMPEROR, ECAZ)
                .arrange(posted(Ambassador.CHOAM, "carthag"))
                .forces(GUILD, 1, "carthag")
                .forces(EMPEROR, 1, "carthag")
                .hand(GUILD, "lasgun", "shield")
                .fight();
        game.as(GUILD)
                .plans(0, "guild-rep", "weapon", "lasgun", "defense", "shield")
                .as(EMPEROR)
                .plans(0, "caid")
                .finishPhase();
        assertThat(post(game, "carthag")).isEmpty();
        assertThat(game.faces(Ambassadors.SUPPLY)).contains(CHOAM);
        game.expect(ECAZ).spice(10);
    }

    @Test
    @Covers("ECAZ-9")
    void theStormSendsItBackOnlyOnceTheWallIsGone() {
        var game = basic(EMPEROR, ECAZ)
                .storm(9)
                .arrange(posted(Ambassador.CHOAM, "carthag"))
                .forces(EMPEROR, 1, "shield-wall:8")
                .hand(EMPEROR, "family-atomics")
                .at(Phases.STORM)
                .as(EMPEROR)
                .sends("dial-storm")
                .as(ECAZ)
                .sends("dial-storm");
        assertThat(post(game.fork().finishPhase(), "carthag")).containsExactly(CHOAM);
        game.as(EMPEROR).sends("family-atomics").finishPhase();
        assertThat(post(game, "carthag")).isEmpty();
        assertThat(game.faces(Ambassadors.SUPPLY)).contains(CHOAM);
    }

    @Test
    @Covers({"ECAZ-10", "ECAZ-20", "ECM-C3"})
    void theLastOfABatchBringsANewOneAndTheSistersTokenLeavesTheGame() {
        var game = enter(
                basic(EMPEROR, ECAZ)
                        .arrange(BATCH)
                        .arrange(it -> Stream.of(
                                        Ambassador.ATREIDES, Ambassador.CHOAM, Ambassador.FREMEN, Ambassador.GUILD)
                                .forEach(used -> it.move(used.piece(), Ambassadors.SUPPLY, Ambassadors.USED))),
                Ambassador.BENE_GESSERIT);
        assertThat(game.as(ECAZ).options(TRIGGER, "copied"))
                .containsExactlyInAnyOrder(EMPEROR, HARKONNEN, IXIANS, RICHESE, TLEILAXU);

        game.as(ECAZ).sends(TRIGGER, "copied", EMPEROR).expect(ECAZ).spice(15);

        assertThat(game.chronicle(null)).contains("It acts as the Emperor Ambassador");
        assertThat(game.faces(Cards.REMOVED)).containsExactly(SISTERS);
        assertThat(game.faces(Ambassadors.SUPPLY)).hasSize(6).contains(ECAZ);
        assertThat(game.faces(Ambassadors.POOL)).hasSize(4);
        assertThat(game.faces(Ambassadors.USED)).isEmpty();
        assertThat(game.table().seenBy(null).pieces(Ambassadors.POOL)).isEmpty();
        assertThat(game.table().seenBy(null).pieces(Ambassadors.SUPPLY)).containsExactly(Ambassador.ECAZ.piece());
        assertThat(game.view(null)).contains("Bene Gesserit Ambassador");
    }

    @Test
    @Covers("ECAZ-10")
    void aTokenStillOnTheMapHoldsUpTheNewBatch() {
        var game = trigger(
                basic(EMPEROR, ECAZ)
                        .arrange(BATCH)
                        .arrange(posted(Ambassador.GUILD, "arrakeen"))
                        .arrange(it -> Stream.of(Ambassador.BENE_GESSERIT, Ambassador.CHOAM, Ambassador.FREMEN)
                                .forEach(used -> it.move(used.piece(), Ambassadors.SUPPLY, Ambassadors.USED))),
                Ambassador.ATREIDES);
        assertThat(game.faces(Ambassadors.USED)).hasSize(4);
        assertThat(game.faces(Ambassadors.SUPPLY)).containsExactly(ECAZ);
    }

    private static void keepTraitor(Play game) {
        Actor seat = game.as(game.awaited().get(0));
        seat.sends(
                "keep-traitor",
                "traitor",
                seat.options("keep-traitor", "traitor").get(0));
    }
}
