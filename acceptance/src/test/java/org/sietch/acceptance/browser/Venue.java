package org.sietch.acceptance.browser;

import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.sietch.acceptance.staging.Opening;
import org.sietch.acceptance.staging.Stage;
import org.sietch.acceptance.staging.StagedRoom;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.WebhookMock;
import org.sietch.kernel.Seat;

/** A server, a browser and a stand-in for Discord. */
final class Venue implements AutoCloseable {
    private final Chromium chromium = Chromium.launchOrSkip();
    private final WebhookMock discord = new WebhookMock();
    private final Stage stage;
    private final Client client;
    private final StagedRoom allies;
    private final StagedRoom victory;

    Venue(Path folder) throws IOException {
        stage = new Stage(folder, "--webhook-host", discord.origin());
        client = new Client(() -> stage.server().address());
        PlaywrightAssertions.setDefaultAssertionTimeout(20_000);
        Opening three = Opening.of("open", Phases.SHIPMENT, "atreides", "fremen", "guild");
        allies = stage.room(new Opening(
                three.profile(),
                three.factions(),
                three.phase(),
                false,
                three.steps().andThen(game -> Alliances.form(game, new Seat("atreides"), new Seat("fremen")))));
        Opening winning = Opening.of("open", Phases.MENTAT, "guild", "harkonnen")
                .hand("harkonnen", "lasgun", "kulon", "hajr", "stunner", "chaumas", "baliset", "shield", "snooper");
        for (String stronghold : List.of("arrakeen:10", "carthag:11", "sietch-tabr:14", "habbanya-sietch:17"))
            winning = winning.forces("harkonnen", 1, stronghold);
        victory = stage.room(winning);
        stage.arrange();
    }

    Chromium chromium() {
        return chromium;
    }

    WebhookMock discord() {
        return discord;
    }

    Client client() {
        return client;
    }

    String url(String path) {
        return stage.server().url(path);
    }

    /** The Atreides and the Fremen are allies, and the Guild is the third seat. */
    StagedRoom allies() {
        return allies;
    }

    /** The Harkonnen, in the second seat, are about to win with eight cards in hand. */
    StagedRoom victory() {
        return victory;
    }

    @Override
    public void close() {
        chromium.close();
        stage.close();
        discord.close();
    }
}
