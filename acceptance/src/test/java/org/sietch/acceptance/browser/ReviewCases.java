package org.sietch.acceptance.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.ATREIDES;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.sietch.acceptance.staging.StagedRoom;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.TestRoom;
import org.sietch.host.util.Sha256;
import org.sietch.testkit.scenario.Covers;

abstract class ReviewCases extends AroundTheGame {
    @Test
    @Covers("FIELD-C38")
    void theEndShowsAllEightCardsOfTheHarkonnen() {
        StagedRoom game = venue.victory();
        game.passUntil(() -> game.view("guild").get("over").asBoolean());
        Page spectator = sit(phone(), game.room(), TestRoom.SPECTATOR);
        Locator hand = spectator.locator(".revealed [data-faction=harkonnen]");
        for (String card : List.of("Lasgun", "Kulon", "Hajr", "Stunner", "Chaumas", "Baliset", "Shield", "Snooper"))
            assertThat(hand.getByText(card, new Locator.GetByTextOptions().setExact(true)))
                    .isVisible();
    }

    @Test
    void aFinishedGameShowsItsKeyItsCourseAndEveryStep() {
        TestRoom room = venue.client()
                .create(
                        "{'profile':'classic','rules':'basic','lastTurn':4,'seats':[{'faction':'atreides','name':'Paul'},"
                                + "{'faction':'harkonnen','bot':'normal'},{'faction':'fremen','bot':'normal'},"
                                + "{'faction':'bene-gesserit','bot':'normal'}]}")
                .start();
        Page page = sit(desktop(), room, ATREIDES);
        tool(page, "Room").click();
        press(page, "Fair play");
        String hash = page.locator(".key-hash").innerText();
        assertThat(page.locator(".chance-key")).hasCount(0);
        press(page, "My seat", "Let a bot play for me");
        page.locator("dialog .verdict")
                .waitFor(new Locator.WaitForOptions().setTimeout((double) Client.PATIENCE.toMillis()));
        inspect(page, "secrets");

        press(page, "Fair play");
        assertThat(Sha256.of(page.locator(".chance-key").innerText())).isEqualTo(hash);
        assertThat(page.locator(".confirmed")).containsText("this browser noted");
        inspect(page, "fair-play");

        press(page, "Turn by turn");
        JsonNode end = room.view(ATREIDES);
        for (JsonNode seat : end.get("seats")) {
            if (!seat.get("faction").asText().equals("fremen")) continue;
            for (String measure : List.of("spice", "strongholds")) {
                Locator turns = page.locator(".chart[data-measure=" + measure + "] tr:has-text('Fremen') td");
                assertThat(turns).hasCount(end.get("turn").asInt() + 1);
                assertThat(turns.last()).hasText(seat.get(measure).asText());
            }
        }
        inspect(page, "chart");

        page.locator("dialog").getByText("Replay the game").click();
        stepThrough(page);
        press(page, "Leave the replay");
        assertThat(page.locator(".dock .verdict")).isVisible();
    }

    private static void stepThrough(Page page) {
        Locator replay = page.locator(".replay");
        Locator title = page.locator(".top-bar h1");
        assertThat(title).hasText("Setup");
        assertThat(page.getByLabel("Moment of the game")).isFocused();
        page.keyboard().press("End");
        assertThat(title).containsText("Turn");
        page.keyboard().press("Home");
        press(page, "Next step");
        assertThat(replay).containsText("Step 2 of");
        press(page, "Next phase", "Next phase", "Next phase");
        assertThat(title).containsText("Turn 1");
        page.getByText("Every hand at this moment").click();
        assertThat(page.locator(".replay-hands").getByText("Traitors")).hasCount(4);
        inspect(page, "replay");

        page.getByLabel("Seen by").selectOption("harkonnen");
        assertThat(page.locator(".hand")).containsText("Harkonnen");
        assertThat(page.locator(".chronicle .secret")).not().hasCount(0);
        page.getByLabel("Seen by").selectOption("spectator");
        assertThat(page.locator(".hand, .chronicle .secret, .prompt")).hasCount(0);
        String step = replay.locator(".hint").first().innerText();
        press(page, "Play");
        assertThat(replay).not().containsText(step);
    }
}
