package org.sietch.homeworlds.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sietch.homeworlds.WorldGames.PLAIN;
import static org.sietch.homeworlds.WorldGames.WITH_NEXUS;
import static org.sietch.homeworlds.WorldGames.WORLDS;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.RICHESE;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Seat;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Refusal;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class RicheseWorldTest {
    private static final String PAIR = "two-no-fields";
    private static final String PAID = "noFieldReserves";
    private static final String SIETCH = "habbanya-sietch";

    @Test
    @Covers({"HOME-C28", "WORLD-39", "WORLD-40"})
    void paidForcesGoBesideATokenThatThenCannotMove() {
        var game = WORLDS.basic(RICHESE, EMPEROR).tanks(RICHESE, 10).at(Phases.SHIPMENT);
        game.as(RICHESE)
                .sends("ship-no-field", "token", 3, "to", "red-chasm", PAID, 2)
                .expect(RICHESE)
                .spice(4)
                .reserves(8)
                .forces(2, "red-chasm");
        assertThat(game.as(RICHESE).options("move", "forces", "to", "pasty-mesa:7"))
                .containsExactly("richese-forces@red-chasm:7");
        game.as(RICHESE).sends("reveal-no-field").expect(RICHESE).forces(5, "red-chasm");
    }

    @Test
    @Covers({"NEXUS-C27", "NRICH-40", "NRICH-42", "NRICH-43", "NRICH-44"})
    void aPairMayTakeTheWorldToLow() {
        var game = pair(start(12, RICHESE, GUILD), 11, SIETCH);
        game.expect(RICHESE).spice(0).forces(16, SIETCH).reserves(4);
        assertThat(game.as(RICHESE).options("move", "forces", "to", "habbanya-ridge-flat:17"))
                .hasSize(1);
        game.as(RICHESE)
                .sends("reveal-no-field")
                .expect(RICHESE)
                .forces(19, SIETCH)
                .reserves(1);
    }

    @Test
    @Covers({"NEXUS-C28", "NRICH-42", "NRICH-43", "NRICH-35"})
    void paidForcesLeaveBeforeTheOpenTokenDraws() {
        start(16, RICHESE, GUILD).as(RICHESE).isRefused(PAIR, "open", 5, "hidden", 3, "to", SIETCH, PAID, 16);
        var game = pair(start(17, RICHESE, GUILD), 16, SIETCH);
        game.as(RICHESE)
                .sends("reveal-no-field")
                .expect(RICHESE)
                .spice(0)
                .forces(20, SIETCH)
                .reserves(0);

        var promised = holder(WITH_NEXUS.basic(RICHESE, GUILD), 20)
                .hand(GUILD, "truthtrance")
                .at(Phases.SHIPMENT);
        promised.as(GUILD)
                .sends("truthtrance-shipment", "territory", SIETCH, "number", 20)
                .as(RICHESE)
                .sends("yes");
        assertThat(promised.as(RICHESE).choice(PAIR, PAID, "open", 5, "hidden", 3, "to", SIETCH))
                .isEqualTo(Choice.number(15, 19));
    }

    @Test
    @Covers({"NEXUS-C29", "NRICH-40", "NRICH-41"})
    void zeroIsAlwaysAllowedAndMayBeLeftOut() {
        var low = holder(WITH_NEXUS.basic(RICHESE, GUILD), 5).tanks(RICHESE, 11).at(Phases.SHIPMENT);
        var noModule = holder(PLAIN.withModule(NexusCards.MODULE).basic(RICHESE, GUILD), 5)
                .at(Phases.SHIPMENT);
        for (Play game : List.of(low, noModule)) {
            assertThatThrownBy(() -> send(game, Map.of(PAID, 1)))
                    .isInstanceOfSatisfying(
                            Refusal.class, refusal -> assertThat(refusal.kind()).isEqualTo(Refusal.Kind.ILLEGAL));
            send(game, Map.of(PAID, 0)).expect(RICHESE).spice(4);
            send(game, Map.of()).expect(RICHESE).spice(4);
        }
        send(start(5, RICHESE, GUILD), Map.of()).expect(RICHESE).spice(4).forces(5, SIETCH);
        start(30, RICHESE, GUILD).as(RICHESE).isRefused(PAIR, "open", 5, "hidden", 3, "to", SIETCH, PAID, 21);
    }

    @Test
    @Covers({"NEXUS-C30", "NRICH-32"})
    void aCancelledPairShipsNoPaidForce() {
        var game = pair(
                holder(WITH_NEXUS.basic(RICHESE, GUILD), 12)
                        .hand(GUILD, "karama")
                        .at(Phases.SHIPMENT),
                11,
                SIETCH);
        game.as(GUILD).cancels("richese.no-field").expect(RICHESE).reserves(20).spice(12);
        assertThat(game.faces(NexusCards.DISCARD)).containsExactly(RICHESE);
        game.as(RICHESE).ships(2, SIETCH).expect(RICHESE).forces(2, SIETCH);
    }

    @Test
    @Covers({"NEXUS-C31", "NEXUS-C32", "NEXUS-C33", "NRICH-45", "NRICH-46", "NRICH-47"})
    void aKaramaRateHalvesTheWholePrice() {
        var game = holder(WITH_NEXUS.basic(RICHESE, GUILD, EMPEROR), 12)
                .hand(EMPEROR, "karama")
                .at(Phases.SHIPMENT);
        game.as(RICHESE).isRefused(PAIR, "open", 5, "hidden", 3, "to", SIETCH, PAID, 16);
        game.as(EMPEROR).sends("half-price-shipment");
        Map.of(0, 11, 1, 11, 11, 6, 16, 3).forEach((paid, left) -> {
            var shipped = pair(game.fork(), paid, SIETCH);
            shipped.expect(RICHESE).spice(left).forces(Math.min(20, paid + 5), SIETCH);
            shipped.expect(GUILD).spice(10);
        });
        pair(game.fork(), 0, "red-chasm").expect(RICHESE).spice(11);
        pair(game.fork(), 1, "red-chasm").expect(RICHESE).spice(10);

        var other = holder(WITH_NEXUS.basic(EMPEROR, RICHESE, GUILD), 12)
                .hand(EMPEROR, "karama")
                .at(Phases.SHIPMENT);
        pair(other.as(EMPEROR).sends("half-price-shipment").as(EMPEROR).passes(), 0, SIETCH)
                .expect(GUILD)
                .spice(11);
    }

    @Test
    @Covers("NRICH-51")
    void theFormShowsBothCountsAndThePrice() {
        var draft = start(2, RICHESE, GUILD).as(RICHESE).draft(PAIR, "open", 5, "hidden", 3, "to", SIETCH, PAID, 1);
        assertThat(draft).contains("\"price\":2", " paid forces go along", "Forces that the open token places");
    }

    @Test
    @Covers({"NEXUS-C9", "NRICH-18"})
    void theSecretAllyDrawsOnBothImperialWorlds() {
        var game = WITH_NEXUS
                .advanced(EMPEROR, HARKONNEN)
                .nexusCard(EMPEROR, RICHESE)
                .spice(EMPEROR, 1)
                .forces(HARKONNEN, 1, "kaitain")
                .occupier(HARKONNEN, "kaitain")
                .at(Phases.SHIPMENT);
        game.as(EMPEROR)
                .isRefused("richese-card-ship", "to", SIETCH, "forces", Map.of("emperor-forces", 3, "sardaukar", 3));
        game.as(EMPEROR)
                .sends("richese-card-ship", "to", SIETCH, "forces", Map.of("emperor-forces", 3, "sardaukar", 2));
        game.expect(EMPEROR).spice(0).forces(12, "kaitain").forces(3, "salusa-secundus");
    }

    @Test
    @Covers({"NEXUS-C20", "NRICH-19", "NRICH-20"})
    void theSecretAllyInvadesForOneSpice() {
        var game = WITH_NEXUS
                .basic(HARKONNEN, ATREIDES, GUILD)
                .nexusCard(HARKONNEN, RICHESE)
                .spice(HARKONNEN, 1)
                .forces(HARKONNEN, 10, "caladan")
                .at(Phases.SHIPMENT);
        assertThat(game.as(HARKONNEN).actions())
                .filteredOn(type -> type.startsWith("richese-card"))
                .containsExactly("richese-card-ship", "richese-card-ship-to-world");
        game.as(HARKONNEN).isRefused("richese-card-ship-to-world", "to", "giedi-prime", "forces", 5);
        game.as(HARKONNEN)
                .sends("richese-card-ship-to-world", "to", "caladan", "forces", 5)
                .expect(HARKONNEN)
                .spice(0)
                .reserves(5);
        game.expect(GUILD).spice(11);

        var fremen =
                WITH_NEXUS.basic(FREMEN, ATREIDES).nexusCard(FREMEN, RICHESE).at(Phases.SHIPMENT);
        fremen.as(FREMEN)
                .sends("richese-card-ship-to-world", "forces", 5)
                .expect(FREMEN)
                .spice(9);

        var split = WITH_NEXUS
                .basic(HARKONNEN, EMPEROR, GUILD)
                .nexusCard(HARKONNEN, RICHESE)
                .tanks(GUILD, 20)
                .forces(EMPEROR, 1, "junction")
                .at(Phases.SHIPMENT);
        split.as(HARKONNEN)
                .sends("richese-card-ship", "to", "red-chasm", "forces", 5)
                .expect(EMPEROR)
                .spice(11);
        split.expect(GUILD).spice(11);
    }

    @Test
    @Covers({"WORLD-41", "WORLD-42", "NRICH-73"})
    void theOccupierPicksTheCacheCardAndSharesItsPrice() {
        var game = WITH_NEXUS
                .basic(RICHESE, GUILD, FREMEN)
                .tanks(RICHESE, 20)
                .forces(GUILD, 1, RICHESE)
                .nexusCard(FREMEN, RICHESE)
                .at(Phases.BIDDING);
        game.as(RICHESE).sends("announce-cache-lot", "timing", "first").expectAwaited(GUILD);
        game.as(GUILD).sends("pick-cache-card", "card", "distrans");
        game.as(RICHESE).isRefused("offer-cache-card", "card", "ornithopter", "method", "silent");
        game.as(RICHESE).sends("offer-cache-card", "method", "once-around", "direction", "counterclockwise");
        game.as(GUILD).passes().as(FREMEN).bids(5).as(RICHESE).passes();
        game.fork().as(FREMEN).sends("richeseBetrayalUse").expect(GUILD).spice(10);
        game.passWindows().expect(GUILD).spice(12);
        game.expect(RICHESE).spice(13);
    }

    @Test
    @Covers("NCHOAM-10")
    void theChoamTradeIsNoCollection() {
        for (String faction : List.of(HARKONNEN, FREMEN)) {
            var game = WITH_NEXUS
                    .basic(HARKONNEN, FREMEN, GUILD)
                    .forces(GUILD, 1, "southern-hemisphere")
                    .occupier(GUILD, "southern-hemisphere")
                    .nexusCard(faction, CHOAM)
                    .hand(faction, "kulon")
                    .at(Phases.COLLECTION);
            game.as(faction)
                    .sends("trade-worthless")
                    .finishPhase()
                    .expect(faction)
                    .spice(12);
        }
    }

    private static Scenario holder(Scenario scenario, int spice) {
        return scenario.nexusCard(RICHESE, RICHESE).spice(RICHESE, spice);
    }

    private static Play start(int spice, String... factions) {
        return holder(WITH_NEXUS.basic(factions), spice).at(Phases.SHIPMENT);
    }

    private static Play pair(Play game, int paid, String to) {
        return game.as(RICHESE).sends(PAIR, "open", 5, "hidden", 3, "to", to, PAID, paid);
    }

    /** Sends a pair with exactly these further keys, as a client would. */
    private static Play send(Play game, Map<String, Object> more) {
        Map<String, Object> fields = new HashMap<>(Map.of("open", "5", "hidden", "3", "to", SIETCH + ":17"));
        fields.putAll(more);
        return game.fork()
                .apply(new Input(new Seat(RICHESE), game.match().pause().event().orElseThrow(), PAIR, fields));
    }
}
