package org.sietch.acceptance.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.acceptance.staging.Betrayal.BUYER;
import static org.sietch.acceptance.staging.Betrayal.BYSTANDER;
import static org.sietch.acceptance.staging.Betrayal.HOLDER;
import static org.sietch.acceptance.staging.Betrayal.PASS;
import static org.sietch.acceptance.staging.Betrayal.PRICE;
import static org.sietch.acceptance.staging.Betrayal.RICHESE;
import static org.sietch.acceptance.staging.Betrayal.USE;
import static org.sietch.acceptance.staging.Opening.SPICE;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.sietch.acceptance.ServerProcess;
import org.sietch.acceptance.staging.Betrayal;
import org.sietch.acceptance.staging.Opening;
import org.sietch.acceptance.staging.Stage;
import org.sietch.acceptance.staging.StagedRoom;
import org.sietch.api.turn.Phases;
import org.sietch.host.store.GameStore;
import org.sietch.host.testing.Reply;
import org.sietch.testkit.scenario.Covers;

/**
 * Nexus cards across a {@code kill -9} of the real server. Each test has a room of its own. Every Betrayal room was
 * killed inside its window, after the bystander had passed and before the holder had answered.
 */
class NexusRecoveryIT {
    private static final String TRADE = "trade-worthless";
    private static final String SPENT = " spends the ";

    private static final Map<Betrayal, StagedRoom> windows = new EnumMap<>(Betrayal.class);
    private static final Map<Damage, StagedRoom> damaged = new EnumMap<>(Damage.class);
    private static final Map<StagedRoom, List<JsonNode>> viewsBefore = new HashMap<>();
    private static final Map<StagedRoom, GameStore.Saved> editedSaves = new HashMap<>();

    private static Stage stage;
    private static StagedRoom usedTwice;
    private static StagedRoom usedAndPassed;
    private static StagedRoom retried;
    private static StagedRoom trading;

    /** Edits that leave a save well-formed, with one digest for each pause. */
    enum Damage {
        SALE_DELETED,
        PRICE_CHANGED,
        PASS_OF_A_SEAT_NOT_REQUIRED;

        void apply(ObjectNode save) {
            ArrayNode inputs = save.withArrayProperty("inputs");
            switch (this) {
                case SALE_DELETED -> {
                    for (int n = inputs.size() - 1; n >= 0; n--) {
                        if (!inputs.get(n).get("type").asText().equals("sealed-bid")) continue;
                        inputs.remove(n);
                        save.withArrayProperty("digests").remove(n);
                    }
                }
                case PRICE_CHANGED ->
                    inputs.findParents("amount").stream()
                            .filter(bid -> bid.get("amount").asInt() == PRICE)
                            .forEach(bid -> ((ObjectNode) bid).put("amount", PRICE - 1));
                case PASS_OF_A_SEAT_NOT_REQUIRED -> ((ObjectNode) inputs.get(inputs.size() - 1)).put("seat", BUYER);
            }
        }
    }

    @BeforeAll
    static void killTheServerInsideEveryWindow(@TempDir Path folder) {
        stage = new Stage(folder);
        Map<StagedRoom, Betrayal> rooms = new LinkedHashMap<>();
        Function<Betrayal, StagedRoom> open = way -> {
            StagedRoom room = stage.room(way.opening());
            rooms.put(room, way);
            return room;
        };
        for (Betrayal way : Betrayal.values()) windows.put(way, open.apply(way));
        for (Damage damage : Damage.values()) damaged.put(damage, open.apply(Betrayal.CACHE_SALE));
        usedTwice = open.apply(Betrayal.CACHE_SALE);
        usedAndPassed = open.apply(Betrayal.CACHE_SALE);
        retried = open.apply(Betrayal.CACHE_SALE);
        trading = stage.room(Opening.of("nexus", Phases.COLLECTION, HOLDER, BYSTANDER)
                .nexusCard(HOLDER, "choam")
                .hand(HOLDER, "baliset", "kulon")
                .spice(HOLDER, 0));
        stage.arrange();

        rooms.forEach((room, way) ->
                viewsBefore.put(room, way.reach(room).play(BYSTANDER, PASS, "").views()));
        stage.crash(() -> damaged.forEach((damage, room) -> {
            stage.editSave(room.id(), damage::apply);
            editedSaves.put(room, stage.saved(room.id()));
        }));
    }

    @AfterAll
    static void stop() {
        if (stage != null) stage.close();
    }

    @ParameterizedTest
    @Covers("NEXUS-37")
    @CsvSource(textBlock = """
            # The way in,   Richese's spice and hand after the Use, and then CHOAM's
            CACHE_PURCHASE, 10, '',     10, ''
            CACHE_SALE,     10, '',     4,  distrans
            BLACK_MARKET,   10, '',     4,  baliset
            NORMAL,         4,  lasgun, 10, ''
            NORMAL_HIT,     10, '',     10, ''
            KARAMA,         10, lasgun, 10, ''
            KARAMA_HIT,     10, karama, 10, ''
            SPECIAL_KARAMA, 10, karama, 10, ''
            """)
    void aWindowResumesWithItsEventAndPasses(
            Betrayal way, int richeseSpice, String richeseHand, int buyerSpice, String buyerHand) {
        StagedRoom room = windows.get(way);
        assertThat(room.views()).isEqualTo(viewsBefore.get(room));
        JsonNode reaction = room.view(BYSTANDER).get("richeseBetrayalReaction");
        assertThat(reaction.get("kind").asText()).isEqualTo(way.kind);
        assertThat(reaction.get("source").asText()).isEqualTo(way.source);
        assertThat(reaction.get("hasPassed").asBoolean()).isTrue();
        room.post(BYSTANDER, answer(room, PASS)).join().expect(409);

        room.post(HOLDER, answer(room, USE)).join().expect(200);

        room.passWindows();
        assertThat(room.chronicle()).containsOnlyOnce(SPENT);
        assertThat(List.of(room.spice(RICHESE), room.spice(BUYER))).containsExactly(richeseSpice, buyerSpice);
        assertThat(String.join(",", room.hand(RICHESE))).isEqualTo(richeseHand);
        assertThat(String.join(",", room.hand(BUYER))).isEqualTo(buyerHand);
    }

    @Test
    @Covers({"NEXUS-38", "NEXUS-C56"})
    void aUseSentTwiceAtOnceSettlesOnce() {
        String use = answer(usedTwice, USE);

        assertThat(race(usedTwice, use, use)).containsExactlyInAnyOrder(200, 409);

        assertSoldOnce(usedTwice, true);
    }

    @Test
    @Covers("NEXUS-38")
    void ofARacingUseAndPassOneTakesEffect() {
        List<Integer> statuses = race(usedAndPassed, answer(usedAndPassed, USE), answer(usedAndPassed, PASS));

        assertThat(statuses).containsExactlyInAnyOrder(200, 409);
        assertSoldOnce(usedAndPassed, statuses.get(0) == 200);
    }

    @Test
    @Covers({"NEXUS-37", "NEXUS-38"})
    void aUseRepeatedAfterAnotherKillSettlesOnce() {
        String use = answer(retried, USE);
        JsonNode first =
                retried.post(HOLDER, use, "Idempotency-Key", "use").join().expect(200);
        List<JsonNode> settled = retried.views();

        stage.crash();

        assertThat(retried.post(HOLDER, use, "Idempotency-Key", "use").join().expect(200))
                .isEqualTo(first);
        retried.post(HOLDER, use).join().expect(409);
        assertThat(retried.views()).isEqualTo(settled);
        assertSoldOnce(retried, true);
    }

    @ParameterizedTest
    @EnumSource
    @Covers({"NEXUS-39", "NEXUS-C56", "NRICH-98"})
    void aSaveThatContradictsItselfIsRefusedAndNotSettled(Damage damage) {
        StagedRoom room = damaged.get(damage);

        room.post(HOLDER, answer(room, USE)).join().refused(503, "parked");
        room.post(HOLDER, answer(room, PASS)).join().refused(503, "parked");

        JsonNode summary = room.client()
                .get(room.room().path(""), ServerProcess.ADMIN_TOKEN)
                .expect(200);
        assertThat(summary.get("reason").asText()).contains("disagrees with the saved game");
        assertThat(stage.saved(room.id()))
                .usingRecursiveComparison()
                .ignoringFields("version")
                .isEqualTo(editedSaves.get(room));
    }

    @Test
    @Covers({"NEXUS-38", "NEXUS-C62", "NCHOAM-9"})
    void twoRacingTradesAndAKillPayOnce() {
        trading.passUntil(() -> trading.offers(HOLDER, TRADE));
        String baliset = trading.action(HOLDER, TRADE, "'card':'baliset'");
        String kulon = trading.action(HOLDER, TRADE, "'card':'kulon'");

        List<Integer> statuses = race(trading, baliset, kulon);
        stage.crash();

        assertThat(statuses).containsExactlyInAnyOrder(200, 409);
        assertThat(race(trading, baliset, kulon)).containsOnly(409);
        assertThat(trading.spice(HOLDER)).isEqualTo(2);
        assertThat(trading.hand(HOLDER)).containsExactly(statuses.get(0) == 200 ? "kulon" : "baliset");
        assertThat(trading.chronicle()).containsOnlyOnce(SPENT);
    }

    /** An answer to the event that was open before the kill. */
    private static String answer(StagedRoom room, String type) {
        JsonNode event = viewsBefore.get(room).get(0).at("/richeseBetrayalReaction/event");
        return "{\"type\":\"" + type + "\",\"event\":" + event + "}";
    }

    /** Sends both for the holder before waiting for either, and returns their statuses in order. */
    private static List<Integer> race(StagedRoom room, String one, String other) {
        return Stream.of(room.post(HOLDER, one), room.post(HOLDER, other))
                .map(CompletableFuture::join)
                .map(Reply::status)
                .toList();
    }

    private static void assertSoldOnce(StagedRoom room, boolean diverted) {
        room.passWindows();
        assertThat(room.hand(BUYER)).containsExactly("distrans");
        assertThat(room.spice(BUYER)).isEqualTo(SPICE - PRICE);
        assertThat(room.spice(RICHESE)).isEqualTo(diverted ? SPICE : SPICE + PRICE);
        if (diverted) assertThat(room.chronicle()).containsOnlyOnce(SPENT);
        else assertThat(room.chronicle()).doesNotContain(SPENT);
    }
}
