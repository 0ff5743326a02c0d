package org.sietch.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.sietch.host.cli.Sietch;
import org.sietch.host.http.Limits;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.Reply;
import org.sietch.host.testing.TestRoom;
import org.sietch.host.testing.WebhookMock;

/** Every address here is a loopback mock that the test starts itself. */
class WebhookTest extends HostTest {
    private final WebhookMock allowed = new WebhookMock();
    private final WebhookMock other = new WebhookMock();

    WebhookTest() throws IOException {
        limits = allowing(List.of(allowed.origin()));
    }

    @AfterEach
    void stopMocks() {
        allowed.close();
        other.close();
    }

    @Test
    void discordIsToldWhomTheGameWaitsForInWordsThatCannotPingOrFormat() {
        TestRoom room =
                room("toy", "{'faction':'red','name':'@everyone <@1> *a.b/c*'},{'faction':'green'},{'faction':'blue'}");
        connect(room, allowed.origin() + "/secret-path", "discord").expect(200);
        assertThat(allowed.next().get("content").asText()).contains("will say here");

        room.start();

        JsonNode post = allowed.next();
        assertThat(post.get("content").asText()).isEqualTo("Sietch, turn 1: waiting for RED (everyone 1 a b c).");
        assertThat(post.at("/allowed_mentions/parse").toString()).isEqualTo("[]");
        restart(PROMPT);
        room.act(RED, "take", "'amount':1").expect(200);
        assertThat(allowed.next().get("content").asText()).endsWith("open to responses from GREEN, BLUE.");
        room.act(GREEN, "pass", "").expect(200);

        room.say(GREEN, "'text':'hi'").expect(200);
        room.act(BLUE, "pass", "").expect(200);
        assertThat(allowed.next().get("content").asText()).endsWith("waiting for GREEN.");
        room.finish();
        Client.eventually(
                () -> assertThat(allowed.next().get("content").asText()).contains("over. Won by RED"));
        assertThat(Stream.of(room.get("", RED), room.get("/export", RED), admin("GET", "/rooms", null)))
                .noneMatch(reply -> reply.body().contains("secret-path"));
    }

    @Test
    void onlyAnAllowedHostIsAcceptedAndNoRefusalRepeatsTheUrl() {
        TestRoom room = game();
        connect(room, other.origin() + "/secret-path", "slack").refused(403, "only to [" + allowed.origin() + "].");
        String posing = allowed.origin() + "@" + other.origin().substring("http://".length());
        for (String url : List.of(posing, "no url", allowed.origin().replace("http", "ftp")))
            connect(room, url, "slack").refused(422, "https or http address");
        connect(room, allowed.origin() + "/" + "x".repeat(500), "slack").refused(413, "500 characters");
        connect(room, allowed.origin(), "teams").refused(400, "one of");
        room.asHost("PUT", "/webhook", "{'url':'" + allowed.origin() + "','format':'slack','after':-1}")
                .refused(422, "from 0");
        assertThat(room.summary(RED).has("webhook")).isFalse();

        limits = Limits.DEFAULT;
        restart(PROMPT);
        connect(room, allowed.origin(), "slack").refused(403, "allows no webhooks");
        assertThat(client.get("/api/webhook-hosts", null).expect(200)).isEmpty();
    }

    @Test
    void aRedirectIsNotFollowedAndAHostThatIsNoLongerAllowedHearsNothing() {
        TestRoom room = game();
        allowed.redirectTo(other.origin() + "/redirected");
        connect(room, allowed.origin(), "slack").expect(200);
        assertThat(allowed.next().get("mrkdwn").asBoolean(true)).isFalse();
        // A room's next post waits for the end of its last, redirects and all.
        room.act(RED, "take", "'amount':1").expect(200);
        assertThat(allowed.next().get("text").asText()).contains("open to responses");
        assertThat(other.unread()).isEmpty();

        limits = allowing(List.of(other.origin()));
        restart(PROMPT);
        room.act(GREEN, "object", "").expect(200);
        connect(room, other.origin(), "slack").expect(200);
        assertThat(other.next().get("text").asText()).contains("will say here");
        assertThat(allowed.unread()).isEmpty();
        assertThat(room.asHost("DELETE", "/webhook", null).expect(200).has("webhook"))
                .isFalse();
    }

    @Test
    void aDecisionThatIsAnsweredInTimeIsNotAnnounced() {
        TestRoom room = game();
        room.asHost("PUT", "/webhook", "{'url':'" + allowed.origin() + "','format':'slack','after':2}")
                .expect(200);
        allowed.next();
        room.act(RED, "take", "'amount':1").expect(200);
        room.act(GREEN, "object", "").expect(200);
        assertThat(allowed.next().get("text").asText()).endsWith("waiting for GREEN.");
    }

    @Test
    void aServiceThatNeverAnswersDoesNotHoldTheRoomUp() {
        TestRoom room = game();
        allowed.neverAnswer();
        connect(room, allowed.origin(), "slack").expect(200);
        allowed.next();
        room.finish();
        assertThat(room.state()).isEqualTo("over");
    }

    @Test
    void aHostWithAPathIsWrongUsage() {
        StringWriter errors = new StringWriter();
        int status = Sietch.commandLine()
                .setErr(new PrintWriter(errors, true))
                .execute(
                        "serve",
                        "--port",
                        "0",
                        "--data",
                        data().toString(),
                        "--plugins",
                        plugins().toString(),
                        "--webhook-host",
                        allowed.origin() + "/hooks");
        assertThat(status).isEqualTo(2);
        assertThat(errors.toString()).contains("--webhook-host must be like");
    }

    private static Reply connect(TestRoom room, String url, String format) {
        return room.asHost("PUT", "/webhook", "{'url':'" + url + "','format':'" + format + "','after':0}");
    }

    private static Limits allowing(List<String> origins) {
        return new Limits(300, 200, 256, 10_000, false, List.of(), origins);
    }
}
