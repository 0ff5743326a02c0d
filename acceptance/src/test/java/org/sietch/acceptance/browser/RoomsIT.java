package org.sietch.acceptance.browser;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.io.TempDir;

/** What goes on around a game. Its parts are nested, so that they share one JVM, one server and one browser. */
class RoomsIT {
    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        AroundTheGame.venue = new Venue(folder);
    }

    @AfterAll
    static void stop() {
        if (AroundTheGame.venue != null) AroundTheGame.venue.close();
    }

    @Nested
    class Lobby extends LobbyCases {}

    @Nested
    class Talk extends TalkCases {}

    @Nested
    class Mishaps extends MishapsCases {}

    @Nested
    class Review extends ReviewCases {}
}
