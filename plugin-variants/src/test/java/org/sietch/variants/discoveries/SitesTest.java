package org.sietch.variants.discoveries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.ECAZ;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.IXIANS;
import static org.sietch.testkit.scenario.Factions.SISTERS;
import static org.sietch.variants.Tables.anchored;
import static org.sietch.variants.Tables.finish;
import static org.sietch.variants.Tables.plan;
import static org.sietch.variants.Tables.until;
import static org.sietch.variants.Tables.won;
import static org.sietch.variants.discoveries.Finds.GAMES;
import static org.sietch.variants.discoveries.Finds.discovered;
import static org.sietch.variants.discoveries.Finds.hidden;

import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.sietch.api.desert.Storm;
import org.sietch.api.turn.Phases;
import org.sietch.api.turn.Victory;
import org.sietch.kernel.Seat;
import org.sietch.kernel.prompt.Choice;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Scenario;

class SitesTest {
    private static final String SETTLE = "settle-discovery";
    private static final String JACURUTU = "jacurutu-sietch";
    private static final String CISTERN = "cistern";

    @Test
    @Covers({"ECM-C39", "DISC-11", "DISC-12", "DISC-14", "DISC-18"})
    void aRevealedPlaceSheltersThoseWhoMoveIn() {
        var game = GAMES.basic(ATREIDES, GUILD)
                .turn(3)
                .storm(18)
                .arrange(hidden(Find.CISTERN, "meridian:1"))
                .forces(ATREIDES, 4, "meridian:1")
                .spiceDeck("red-chasm", "oh-gap")
                .at(Phases.COLLECTION);
        game.as(ATREIDES).sends("reveal-discovery").expect(ATREIDES).spice(10).forces(0, CISTERN);
        game.idleUntil(4, Phases.STORM).as(ATREIDES).sends(SETTLE, "forces", 3);
        game.idleUntil(4, Phases.SHIPMENT).expect(ATREIDES).forces(3, CISTERN).tanks(1);
        assertThat(until(game, ATREIDES, "ship").as(ATREIDES).options("move", "to"))
                .allMatch(to -> to.startsWith("meridian"));
        game.idleUntil(4, Phases.MENTAT).expect(ATREIDES).spice(12);
        assertThat(game.table().query(Victory.STRONGHOLDS, new Seat(ATREIDES))).isZero();
        assertThat(game.view(GUILD)).contains("Its holder collects 2 spice");
    }

    @Test
    @Covers({"DISC-14", "DISC-15"})
    void theFreeMoveGoesInStormOrderForTwoFactionsAndOnlyOnce() {
        var game = GAMES.basic(EMPEROR, GUILD, HARKONNEN, ATREIDES)
                .storm(6)
                .arrange(hidden(Find.ORGIZ_PROCESSING_STATION, "pasty-mesa:7"))
                .forces(EMPEROR, 1, "pasty-mesa:5")
                .forces(GUILD, 1, "pasty-mesa:7")
                .forces(HARKONNEN, 1, "pasty-mesa:8")
                .forces(ATREIDES, 1, "pasty-mesa:7")
                .at(Phases.COLLECTION);
        game.as(EMPEROR).sends("reveal-discovery").idleUntil(3, Phases.STORM).expectAwaited(GUILD);
        game.fork().as(GUILD).passes().as(HARKONNEN).sends(SETTLE).as(ATREIDES).sends(SETTLE);
        game.as(GUILD).sends(SETTLE).as(HARKONNEN).sends(SETTLE);
        assertThat(game.as(ATREIDES).actions()).contains("dial-storm").doesNotContain(SETTLE);

        var late = GAMES.basic(EMPEROR, GUILD)
                .turn(3)
                .arrange(discovered(Find.CISTERN, "gara-kulon:8"))
                .forces(EMPEROR, 1, "gara-kulon")
                .at(Phases.STORM);
        assertThat(late.as(EMPEROR).actions()).doesNotContain(SETTLE);
    }

    @Test
    @Covers("DISC-14")
    void theFreeMoveComesBeforeTheMobileStrongholdAndIsAnEntry() {
        var game = GAMES.advanced(SISTERS, IXIANS)
                .arrange(anchored("red-chasm:7"))
                .forces(IXIANS, 1, "hidden-mobile-stronghold")
                .arrange(hidden(Find.CISTERN, "gara-kulon:8"))
                .forces(IXIANS, 1, "gara-kulon")
                .forces(SISTERS, 1, "gara-kulon")
                .at(Phases.COLLECTION);
        game.as(SISTERS)
                .sends("reveal-discovery")
                .idleUntil(3, Phases.STORM)
                .as(SISTERS)
                .sends(SETTLE);
        game.as(IXIANS).sends(SETTLE).expectAwaited(SISTERS);
        until(game, IXIANS, "move-stronghold");
    }

    @Test
    @Covers({"DISC-11", "DISC-12", "DISC-13"})
    void aPlaceIsShippedToAndEnteredLikeAStronghold() {
        Supplier<Scenario> site = () -> GAMES.basic(EMPEROR, HARKONNEN, ATREIDES)
                .arrange(discovered(Find.CISTERN, "gara-kulon:8"))
                .forces(EMPEROR, 1, "gara-kulon")
                .forces(EMPEROR, 1, "sihaya-ridge");
        var game = site.get().at(Phases.SHIPMENT);
        game.as(EMPEROR).ships(3, CISTERN).expect(EMPEROR).spice(7);
        game.as(EMPEROR).isRefused("move", "from", "sihaya-ridge", "to", CISTERN, "forces", 1);
        game.as(EMPEROR).moves(1, "gara-kulon", CISTERN).expect(EMPEROR).forces(4, CISTERN);

        site.get()
                .forces(HARKONNEN, 1, CISTERN)
                .forces(ATREIDES, 1, CISTERN)
                .at(Phases.SHIPMENT)
                .as(EMPEROR)
                .isRefused("ship", "to", CISTERN, "forces", 1);
        var stormy = site.get().forces(EMPEROR, 1, CISTERN).storm(8).at(Phases.SHIPMENT);
        stormy.as(EMPEROR).isRefused("ship", "to", CISTERN, "forces", 1);
        assertThat(stormy.as(EMPEROR).options("move", "from")).containsExactly("sihaya-ridge");
    }

    @Test
    @Covers({"DISC-4", "DISC-13"})
    void anExplosionStopsAtTheDoor() {
        for (String where : List.of(CISTERN, "gara-kulon")) {
            String beside = where.equals(CISTERN) ? "gara-kulon" : CISTERN;
            var game = GAMES.basic(EMPEROR, GUILD, FREMEN)
                    .arrange(discovered(Find.CISTERN, "gara-kulon:8"))
                    .forces(EMPEROR, 2, where)
                    .forces(GUILD, 2, where)
                    .forces(FREMEN, 2, beside)
                    .hand(EMPEROR, "lasgun", "shield")
                    .fight();
            finish(plan(
                    plan(game, EMPEROR, 0, "caid", "weapon", "lasgun", "defense", "shield"), GUILD, 0, "guild-rep"));
            game.expect(EMPEROR).tanks(2);
            game.expect(FREMEN).forces(2, beside);
        }
    }

    @Test
    @Covers({"DISC-16", "DISC-18"})
    void aPlaceHasOneHolderOrNone() {
        Supplier<Scenario> shared = () -> GAMES.basic(EMPEROR, ECAZ, GUILD)
                .arrange(discovered(Find.CISTERN, "gara-kulon:8"))
                .forces(EMPEROR, 2, CISTERN)
                .forces(ECAZ, 1, CISTERN)
                .hand(GUILD, "karama");
        var contested = shared.get().at(Phases.COLLECTION);
        contested.expect(EMPEROR).spice(10);
        contested.expect(ECAZ).spice(10);
        var allied = shared.get().allied(EMPEROR, ECAZ).at(Phases.COLLECTION).expectPhaseOver();
        allied.expect(EMPEROR).spice(10);
        allied.expect(ECAZ).spice(12);
    }

    @Test
    @Covers("DISC-17")
    void jacurutuIsAStrongholdThatPaysForUndialedForces() {
        Supplier<Scenario> site = () -> GAMES.basic(EMPEROR, GUILD, FREMEN)
                .arrange(discovered(Find.JACURUTU_SIETCH, "gara-kulon:8"))
                .forces(EMPEROR, 3, JACURUTU);
        var game = site.get().forces(GUILD, 5, JACURUTU).fight();
        won(plan(plan(game, EMPEROR, 1, "hasimir-fenring"), GUILD, 2, "guild-rep"), EMPEROR, 7, 3)
                .expect(EMPEROR)
                .spice(13);
        assertThat(site.get()
                        .forces(EMPEROR, 1, "carthag")
                        .forces(EMPEROR, 1, "arrakeen")
                        .at(Phases.MENTAT)
                        .winners())
                .containsExactly(EMPEROR);
    }

    @Test
    @Covers("DISC-19")
    void theStationNudgesTheStormUnlessWeatherControlSetIt() {
        var game = GAMES.basic(EMPEROR, GUILD)
                .turn(3)
                .arrange(discovered(Find.ECOLOGICAL_TESTING_STATION, "gara-kulon:8"))
                .forces(EMPEROR, 1, "ecological-testing-station")
                .hand(GUILD, "weather-control")
                .at(Phases.STORM);
        game.as(EMPEROR).sends("dial-storm", "sectors", 2).as(GUILD).sends("dial-storm", "sectors", 2);
        game.fork().as(GUILD).sends("weather-control", "sectors", 3).expectPhaseOver();
        game.allPass().expectAwaited(EMPEROR);
        assertThat(Storm.sector(game.fork()
                        .as(EMPEROR)
                        .sends("nudge-storm", "nudge", "one-less")
                        .table()))
                .isEqualTo(4);
        assertThat(Storm.sector(game.fork()
                        .as(EMPEROR)
                        .sends("nudge-storm", "nudge", "one-more")
                        .table()))
                .isEqualTo(6);
        assertThat(Storm.sector(game.allPass().table())).isEqualTo(5);
    }

    @Test
    @Covers({"FIELD-C33", "DISC-20"})
    void theShrineSwapsTruthtranceAndKarama() {
        var choam = atShrine(CHOAM)
                .spice(CHOAM, 4)
                .hand(CHOAM, "truthtrance", "shield", "lasgun")
                .at(Phases.SHIPMENT);
        choam.as(CHOAM)
                .sends("liquidate", "card", "shield", "card-2", "lasgun")
                .expect(CHOAM)
                .spice(10)
                .hand();

        var game = atShrine(EMPEROR)
                .hand(EMPEROR, "karama")
                .hand(HARKONNEN, "karama")
                .at(Phases.SHIPMENT);
        assertThat(game.as(HARKONNEN).actions()).doesNotContain("truthtrance-shipment");
        game.as(EMPEROR)
                .sends("truthtrance-shipment", "territory", "carthag", "number", 1)
                .as(HARKONNEN)
                .sends("no")
                .expect(EMPEROR)
                .hand();

        var rate = atShrine(EMPEROR).hand(EMPEROR, "truthtrance").at(Phases.SHIPMENT);
        rate.as(EMPEROR)
                .sends("half-price-shipment")
                .as(EMPEROR)
                .ships(4, "carthag")
                .expect(EMPEROR)
                .spice(8)
                .hand();
        assertThat(atShrine(SISTERS)
                        .hand(SISTERS, "kulon")
                        .at(Phases.SHIPMENT)
                        .as(SISTERS)
                        .actions())
                .doesNotContain("truthtrance-shipment");
    }

    @Test
    @Covers({"ECM-C40", "DISC-21"})
    void orgizTakesOneOfEachPileThatOthersCollect() {
        var game = orgiz(GAMES.basic(FREMEN, GUILD))
                .forces(FREMEN, 4, "red-chasm")
                .spiceAt("red-chasm", 8)
                .forces(FREMEN, 2, "funeral-plain")
                .spiceAt("funeral-plain", 6)
                .forces(GUILD, 3, "the-great-flat")
                .spiceAt("the-great-flat", 6)
                .at(Phases.COLLECTION);
        game.expect(FREMEN).spice(20);
        game.expect(GUILD).spice(18);
        assertThat(game.spiceAt("funeral-plain")).isEqualTo(2);

        var shared = orgiz(GAMES.advanced(ECAZ, FREMEN, GUILD))
                .allied(ECAZ, FREMEN)
                .forces(FREMEN, 1, "tueks-sietch")
                .forces(ECAZ, 2, "red-chasm")
                .forces(FREMEN, 2, "red-chasm")
                .spiceAt("red-chasm", 8)
                .at(Phases.COLLECTION);
        assertThat(shared.as(ECAZ).choice("propose-division", "amount")).isEqualTo(Choice.number(0, 7));
        shared.as(ECAZ)
                .sends("propose-division", "amount", 7)
                .as(FREMEN)
                .sends("accept-division")
                .expect(GUILD)
                .spice(11);
        shared.expect(FREMEN).spice(11);
    }

    private static Scenario orgiz(Scenario scenario) {
        return scenario.arrange(discovered(Find.ORGIZ_PROCESSING_STATION, "pasty-mesa:7"))
                .forces(GUILD, 1, "orgiz-processing-station");
    }

    private static Scenario atShrine(String faction) {
        return GAMES.advanced(faction, HARKONNEN)
                .arrange(discovered(Find.SHRINE, "gara-kulon:8"))
                .forces(faction, 1, "shrine");
    }
}
