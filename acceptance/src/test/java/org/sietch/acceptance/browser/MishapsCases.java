package org.sietch.acceptance.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;

import com.microsoft.playwright.Page;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.TestRoom;

abstract class MishapsCases extends AroundTheGame {
    @Test
    void aDeviceThatLosesItsNetworkSaysSoAndCatchesUpWithTheSeatsOtherOne() {
        TestRoom room = game("");
        Page desk = sit(desktop(), room, FREMEN);
        Page phone = sit(phone(), room, FREMEN);

        phone.context().setOffline(true);
        assertThat(phone.locator(".connection")).containsText("Connection lost");
        keepATraitor(desk);
        inspect(phone, "offline");
        phone.context().setOffline(false);

        assertThat(phone.locator(".connection")).hasText("Connected again.");
        assertThat(phone.locator(".prompt")).hasCount(0);
    }

    @Test
    void theHostMakesANewLinkForALostSeatAndTheTableIsTold() {
        TestRoom room = game("");
        Page host = sit(desktop(), room, ATREIDES);
        Page lost = sit(phone(), room, FREMEN);
        tool(host, "Room").click();
        press(host, "Manage Fremen", "Make a new link");
        inspect(host, "players");
        press(host, "Confirm");

        assertThat(lost.locator("h1")).hasText("This link does not work");
        lost.navigate(host.getByLabel("Link for Fremen").inputValue());
        assertThat(lost.locator(".hand")).containsText("Fremen");
        showsAsText(lost.locator(".notices"), "Fremen (" + MARKED_NAME + ") has a new link from the host.");
    }

    @Test
    void aSeatIsLeftToABotTakenBackGivenUpAndTakenOverInOneStep() {
        TestRoom room = game("");
        Page player = sit(phone(), room, GUILD);
        Page spectator = sit(desktop(), room, TestRoom.SPECTATOR);
        assertThat(spectator.locator(".watching")).isVisible();
        assertThat(spectator.locator(".hand, .prompt")).hasCount(0);

        tool(player, "Room").click();
        press(player, "My seat");
        inspect(player, "my-seat");
        press(player, "Let a bot play for me");
        assertThat(spectator.locator(".notices")).containsText("Spacing Guild is away");
        Client.eventually(() -> assertThat(room.view(GUILD).get("prompts")).isEmpty());
        press(player, "Take my seat back");
        assertThat(spectator.locator(".notices")).containsText("Spacing Guild is back");

        tool(player, "Room").click();
        press(player, "My seat", "Leave for good", "Confirm");
        assertThat(button(player, "Take over Spacing Guild")).isVisible();
        inspect(spectator, "open-seat");
        press(spectator, "Take over Spacing Guild");
        assertThat(spectator.locator(".hand")).containsText("Guild");
        assertThat(player.locator(".watching")).isVisible();
    }

    @Test
    void anAnswerGoesBackAtOnceAndAfterAnothersOnlyByConsent() {
        TestRoom room = game("");
        Page atreides = sit(desktop(), room, ATREIDES);
        Page fremen = sit(phone(), room, FREMEN);
        assertThat(tool(atreides, "Undo")).isDisabled();
        keepATraitor(atreides);
        tool(atreides, "Undo").click();
        press(atreides, "Take it back");
        assertThat(atreides.locator(".prompt")).containsText("traitor");
        assertThat(fremen.locator(".notices")).containsText("Atreides (Paul) took back its last answer.");
        press(fremen, "Dismiss");

        keepATraitor(atreides);
        keepATraitor(fremen);
        assertThat(tool(fremen, "Undo")).isEnabled();
        Client.eventually(
                () -> assertThat(room.summary(ATREIDES).at("/undo/atOnce").asBoolean(true))
                        .isFalse());
        tool(atreides, "Undo").click();
        inspect(atreides, "undo");
        press(atreides, "Ask the table");
        press(fremen, "Decline");
        assertThat(atreides.locator(".notices")).containsText("declined the request");
        assertThat(atreides.locator(".prompt")).hasCount(0);

        tool(atreides, "Undo").click();
        press(atreides, "Ask the table");
        assertThat(fremen.locator(".undo-request")).containsText("Waiting for Fremen and Spacing Guild");
        inspect(fremen, "undo-request");
        press(fremen, "Agree");
        assertThat(atreides.locator(".undo-request")).containsText("Waiting for Spacing Guild.");
        room.vote(GUILD, true).expect(200);
        for (Page page : List.of(atreides, fremen))
            assertThat(page.locator(".prompt")).containsText("traitor");
    }

    private static void keepATraitor(Page page) {
        page.locator(".prompt input[type=radio]").first().check();
        page.locator(".prompt [type=submit]").click();
        assertThat(page.locator(".prompt")).hasCount(0);
    }
}
