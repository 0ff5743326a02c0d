package org.sietch.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.host.http.Limits;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.Reply;
import org.sietch.host.testing.TestRoom;
import org.sietch.kernel.engine.Pause;

class LimitsTest extends HostTest {
    private static final String ROOM = Client.json("{'profile':'toy','rules':'basic','seats':[{},{}]}");
    private static final String FORWARDED = "X-Forwarded-For";

    private void limit(int rooms, int actions, int sockets, int socketsInAll, boolean behindProxy) {
        limits = new Limits(
                rooms, actions, sockets, socketsInAll, behindProxy, List.of("https://fans.example"), List.of());
        restart(PROMPT);
    }

    @Test
    void aClientMakesOnlySoManyRoomsAndCannotPoseAsAnother() {
        limit(2, 100, 100, 100, false);
        game();
        game();

        Reply third = client.send("POST", "/api/rooms", null, ROOM, FORWARDED, "192.0.2.1");

        third.refused(429, "2 new rooms an hour");
        assertThat(third.headers().firstValueAsLong("Retry-After").orElseThrow())
                .isPositive();
    }

    @Test
    void behindAProxyAClientIsTheLastForwardedAddressOrItsNetwork() {
        limit(1, 100, 100, 100, true);
        Function<String, Integer> from = chain ->
                client.send("POST", "/api/rooms", null, ROOM, FORWARDED, chain).status();

        assertThat(Stream.of(
                                "192.0.2.1",
                                "192.0.2.2",
                                "192.0.2.9, 192.0.2.1",
                                "2001:db8::1",
                                "2001:db8::2",
                                "2001:db8:0:1::1")
                        .map(from))
                .containsExactly(201, 201, 429, 201, 429, 201);
    }

    @Test
    void aFloodOfActionsOrOfAnyRequestIsRefused() {
        limit(100, 1, 100, 100, false);
        TestRoom room = game();
        String stale = Client.json("{'type':'take','event':'old'}");

        Client.eventually(() -> room.post(RED, stale).refused(429, "1 actions a second"));
        Client.eventually(() -> {
            for (int i = 0; i < 20; i++) client.get("/api/bots", null);
            client.get("/api/admin/bundles", "a-guess").refused(429, "5 requests a second");
        });
    }

    @Test
    void aTextOrADepthPastItsLimitGets413() {
        TestRoom room = game();
        room.act(RED, "explode", "'word':'" + "x".repeat(Limits.MAX_TEXT + 1) + "'")
                .refused(413, "4000 characters");
        room.act(RED, "explode", "'word':" + "[".repeat(Limits.MAX_DEPTH) + "]".repeat(Limits.MAX_DEPTH))
                .refused(413, "depth of 32");
    }

    @Test
    void socketsAreCountedForEachClientAndInAllUntilTheyClose() throws IOException {
        limit(100, 100, 2, 3, true);
        TestRoom room = game();
        try (Socket one = upgrade(room, FORWARDED + ": 192.0.2.1");
                Socket two = upgrade(room, FORWARDED + ": 192.0.2.1")) {
            assertThat(List.of(status(one), status(two))).containsOnly(101);
            assertThat(handshake(room, FORWARDED + ": 192.0.2.1")).isEqualTo(429);
            try (Socket three = upgrade(room, FORWARDED + ": 192.0.2.2")) {
                assertThat(status(three)).isEqualTo(101);
                assertThat(handshake(room, FORWARDED + ": 192.0.2.3")).isEqualTo(429);
            }
        }
        Client.eventually(() -> assertThat(metric("sietch_sockets")).isZero());
        assertThat(handshake(room, FORWARDED + ": 192.0.2.1")).isEqualTo(101);
    }

    @Test
    void aConnectionTooManyIsClosed() throws IOException {
        limit(100, 100, 1, 100, false);
        try (Socket one = connect();
                Socket two = connect();
                Socket three = connect()) {
            assertThat(three.getInputStream().read()).isEqualTo(-1);
            for (Socket allowed : List.of(one, two)) {
                write(allowed, "GET /health HTTP/1.1\r\nHost: test\r\n\r\n");
                assertThat(status(allowed)).isEqualTo(200);
            }
        }
    }

    @Test
    void onlyThePageItselfAndNamedOriginsMayOpenASocket() throws IOException {
        limit(100, 100, 100, 100, false);
        TestRoom room = game();
        for (String origin : List.of("http://sietch.test", "https://sietch.test", "https://fans.example"))
            assertThat(handshake(room, "Origin: " + origin)).as(origin).isEqualTo(101);
        for (String origin :
                List.of("https://other.example", "http://sietch.test:81", "http://sietch.test.example", "null"))
            assertThat(handshake(room, "Origin: " + origin)).as(origin).isEqualTo(403);
    }

    @Test
    void aSocketThatReadsNothingIsDroppedAndOthersPlayOn() throws IOException {
        // The edition is in every view, so a long one soon fills the buffers.
        upload(ToyJar.base().version("2.0.0." + "x".repeat(400_000)));
        TestRoom room = game();
        try (Socket slow = upgrade(room, "Authorization: Bearer " + room.token(RED))) {
            assertThat(status(slow)).isEqualTo(101);

            for (int i = 0; i < Pause.REPEATS_PER_PHASE; i++)
                room.act(RED, "note", "").expect(200);

            Client.eventually(() -> assertThat(metric("sietch_sockets")).isZero());
        }
    }

    @Test
    void aClientThatSendsRequestsAndReadsNoReplyIsDropped() throws IOException {
        try (Socket slow = connect()) {
            write(slow, "GET /api/openapi.json HTTP/1.1\r\nHost: test\r\n\r\n".repeat(1000));

            Client.eventually(
                    () -> assertThatThrownBy(() -> write(slow, "\r\n")).isInstanceOf(IOException.class));
        }
        assertThat(metric("http_server_requests_seconds_count{route=\"/api/openapi.json\",status=\"200\"}"))
                .isLessThan(1000);
    }

    @Test
    void aPeerThatPingsAndReadsNothingIsDroppedEvenWhileAPushWaitsForIt() throws IOException {
        TestRoom room = client.create(ROOM);
        // 200 masked pings of 125 bytes, whose answers are too few to fill the server's queue between two pushes.
        byte[] pings = new byte[200 * 131];
        for (int at = 0; at < pings.length; at += 131) {
            pings[at] = (byte) 0x89;
            pings[at + 1] = (byte) (0x80 | 125);
        }
        try (Socket socket = upgrade(room, "Authorization: Bearer " + room.hostToken())) {
            assertThat(status(socket)).isEqualTo(101);

            assertThatThrownBy(() -> {
                        // All these pushes together stay within what a socket may leave unread.
                        for (int round = 0; round < 600; round++) {
                            socket.getOutputStream().write(pings);
                            String player = Client.json(round % 2 == 0 ? "{'bot':'eager'}" : "{'bot':null}");
                            client.send("PUT", room.path("/seats/0"), room.hostToken(), player)
                                    .expect(200);
                        }
                    })
                    .isInstanceOf(IOException.class);
        }
    }

    private Socket connect() throws IOException {
        Socket socket = new Socket();
        socket.setReceiveBufferSize(4096);
        socket.setSoTimeout((int) Client.PATIENCE.toMillis());
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), server.port()));
        return socket;
    }

    private Socket upgrade(TestRoom room, String header) throws IOException {
        Socket socket = connect();
        write(
                socket,
                "GET " + room.path("/live")
                        + " HTTP/1.1\r\nHost: sietch.test\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
                        + "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n" + header
                        + "\r\n\r\n");
        return socket;
    }

    private int handshake(TestRoom room, String header) throws IOException {
        try (Socket socket = upgrade(room, header)) {
            return status(socket);
        }
    }

    private static void write(Socket socket, String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(StandardCharsets.US_ASCII));
    }

    private static int status(Socket socket) throws IOException {
        return Integer.parseInt(
                new String(socket.getInputStream().readNBytes(12), StandardCharsets.US_ASCII).substring(9));
    }
}
