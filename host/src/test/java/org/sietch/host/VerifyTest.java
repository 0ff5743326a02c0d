package org.sietch.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sietch.host.cli.Sietch;
import org.sietch.host.testing.TestRoom;
import org.sietch.host.util.Sha256;

class VerifyTest extends HostTest {
    private final StringWriter output = new StringWriter();

    @Test
    void anExportIsConfirmedAgainstTheHashFromItsStartAndAChangedOneIsNot() throws IOException {
        TestRoom room = game();
        String hash = room.get("", SPECTATOR).expect(200).get("keyHash").asText();
        room.act(RED, "take", "'amount':3").expect(200);
        room.undo(RED).expect(200);
        room.act(RED, "take", "'amount':1").expect(200);
        room.finish();
        JsonNode export = room.get("/export", SPECTATOR).expect(200);

        assertThat(verify("\uFEFF" + export.toPrettyString().replace("\n", "\r\n"), "--hash", hash))
                .isZero();
        assertThat(verify(export.toString(), "--hash", Sha256.of("another key")))
                .isEqualTo(1);
        Map<String, Consumer<ObjectNode>> changes = Map.of(
                "published hash", game -> game.put("chanceKey", "another key"),
                "Line 1 of",
                        game -> game.withObject("/inputs/0/fields")
                                .put(
                                        "amount",
                                        game.at("/inputs/0/fields/amount").asInt() % 3 + 1),
                "accept input 1", game -> game.withObject("/inputs/0").put("seat", "green"),
                "Line 2 of", game -> game.withObject("/chronicle/1").put("turn", 9),
                "other winners", game -> game.putArray("winners").add("blue"),
                "end before", game -> game.putArray("inputs"),
                "has more", game -> game.withArrayProperty("inputs").add(game.at("/inputs/0")));
        for (Map.Entry<String, Consumer<ObjectNode>> change : changes.entrySet()) {
            ObjectNode changed = export.deepCopy();
            change.getValue().accept(changed);
            assertThat(verify(changed.toString())).as(change.getKey()).isEqualTo(1);
            assertThat(output.toString()).contains(change.getKey());
        }
        assertThat(verify("{\"format\":1}")).isEqualTo(2);
    }

    @Test
    void aDrawThatTheKeyDoesNotGiveIsFoundEvenWithAMatchingHash() throws IOException {
        TestRoom room = game();
        room.act(RED, "roll", ON_PURPOSE).expect(200);
        room.finish();
        ObjectNode forged = room.get("/export", SPECTATOR).expect(200).deepCopy();
        assertThat(verify(forged.toString())).isZero();

        forged.put("chanceKey", "another key").put("keyHash", Sha256.of("another key"));

        assertThat(verify(forged.toString())).isEqualTo(1);
        assertThat(output.toString()).contains("Line 1 of");
    }

    @Test
    void aGameThatWasUpgradedNeedsBothItsJars() throws IOException {
        TestRoom room = game();
        byte[] newer = ToyJar.base().version("2.0.0").fault("chatty").bytes();
        client.upload(ADMIN, newer).expect(201);
        admin("POST", "/upgrade", "{'dryRun':false}").expect(200);
        room.finish();
        String export = room.get("/export", SPECTATOR).body();

        assertThat(verify(export)).isEqualTo(2);
        assertThat(output.toString()).contains("played with toy 2.0.0");
        drop("newer.jar", newer);
        assertThat(verify(export)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"chatty skip-2, false, checkpoint", "skip-1, true, rewind"})
    void anUpgradeIsConfirmedWhenItsFirstPhaseAsksNothing(String fault, boolean rewind, String outcome)
            throws IOException {
        TestRoom room = game();
        byte[] newer = ToyJar.base().version("2.0.0").fault(fault).bytes();
        client.upload(ADMIN, newer).expect(201);
        JsonNode report = admin("POST", "/rooms/" + room.id() + "/upgrade", "{'dryRun':false,'rewind':" + rewind + "}")
                .expect(200);
        assertThat(report.get("outcome").asText()).isEqualTo(outcome);
        assertThat(room.finish().get("edition").asText()).isEqualTo("2.0.0");
        drop("newer.jar", newer);

        assertThat(verify(room.get("/export", SPECTATOR).body()))
                .as("%s", output)
                .isZero();
    }

    private int verify(String export, String... options) throws IOException {
        Path file = Files.writeString(folder.resolve("game.json"), export);
        output.getBuffer().setLength(0);
        PrintWriter writer = new PrintWriter(output, true);
        return Sietch.commandLine()
                .setOut(writer)
                .setErr(writer)
                .execute(Stream.concat(
                                Stream.of(
                                        "verify",
                                        file.toString(),
                                        "--plugins",
                                        plugins().toString()),
                                Stream.of(options))
                        .toArray(String[]::new));
    }
}
