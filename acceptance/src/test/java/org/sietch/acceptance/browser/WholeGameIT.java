package org.sietch.acceptance.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sietch.acceptance.staging.StagedRoom;

class WholeGameIT {
    private static final int SEATS = 6;

    @Test
    void twoPeopleAndFourBotsPlayFromSetupToAWinner(@TempDir Path folder) {
        try (Theatre theatre = new Theatre(folder);
                Party party = seat(theatre)) {
            Player host = party.host();
            Player friend = party.friend();

            party.playUntil(
                    () -> friend.glance().turn() > 0 && !friend.glance().event().isEmpty());
            refreshKeepsTheSeat(friend.page());
            party.playUntil(() -> host.glance().over());

            assertThat(verdict(friend))
                    .containsAnyOf("Victory for", "Bene Gesserit foretold")
                    .isEqualTo(verdict(host));
            for (Player player : party.players()) {
                assertThat(player.page().locator(".revealed .spice-amount")).hasCount(SEATS);
                assertThat(player.page().locator(".revealed").getByText("Traitors"))
                        .not()
                        .hasCount(0);
                assertThat(player.answeredByMap()).isPositive();
                assertThat(player.faults()).isEmpty();
            }
            assertThat(friend.page().evaluate("document.documentElement.scrollWidth"))
                    .isEqualTo(390);
            pushesAddedUpToTheWholeChronicle(host);
            Download export = host.page().waitForDownload(host.page().getByText("Export the game")::click);
            assertThat(export.path()).content().contains("chanceKey");
        }
    }

    private static Party seat(Theatre theatre) {
        StagedRoom room = theatre.stage().seededGame(2, ATREIDES, FREMEN, HARKONNEN, EMPEROR, GUILD, SISTERS);
        theatre.stage().arrange();
        return new Party(new Player(theatre.desktop(room, ATREIDES)), new Player(theatre.phone(room, FREMEN)));
    }

    private static void refreshKeepsTheSeat(Page page) {
        assertThat(page.url()).doesNotContain("#");
        page.reload();
        assertThat(page.locator(".hand > h3")).containsText("Fremen");
    }

    private static String verdict(Player player) {
        return player.page().locator("dialog .verdict").innerText().strip();
    }

    private static void pushesAddedUpToTheWholeChronicle(Player player) {
        String pushed = wholeChronicle(player);
        player.page().reload();
        assertThat(wholeChronicle(player)).contains("Setup").isEqualTo(pushed);
    }

    private static String wholeChronicle(Player player) {
        player.button("Close").click();
        Locator earlier = player.page().getByText("Show earlier turns");
        if (earlier.count() > 0) earlier.click();
        return player.page().locator(".chronicle").textContent();
    }
}
