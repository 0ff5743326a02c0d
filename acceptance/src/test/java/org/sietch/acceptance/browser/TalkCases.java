package org.sietch.acceptance.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.SelectOption;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.TestRoom;

abstract class TalkCases extends AroundTheGame {
    @Test
    void eachMessageReachesItsReadersAloneAndStaysText() {
        TestRoom room = venue.allies().room();
        Page atreides = sit(desktop(), room, ATREIDES);
        Page fremen = sit(phone(), room, FREMEN);
        Page guild = sit(desktop(), room, GUILD);
        Page spectator = sit(phone(), room, TestRoom.SPECTATOR);
        tool(atreides, "Chat").press("Enter");
        assertThat(atreides.getByLabel("Your message")).isFocused();

        say(atreides, "To my ally Fremen", "Hold Sietch Tabr");
        say(atreides, "Only to Spacing Guild", "I will betray them");
        say(atreides, "To the whole table", MARKUP);

        assertThat(tool(fremen, "Chat").locator(".count")).hasText("2 unread");
        assertThat(tool(spectator, "Chat").locator(".count")).hasText("1 unread");
        showsAsText(fremen.locator(".peek"), MARKUP);
        assertThat(fremen).hasTitle(Pattern.compile("^\\(2\\) "));
        assertThat(read(fremen)).hasText(new String[] {"Hold Sietch Tabr", MARKUP});
        assertThat(read(guild)).hasText(new String[] {"I will betray them", MARKUP});
        assertThat(read(spectator)).hasText(new String[] {MARKUP});
        assertThat(spectator.getByLabel("Your message")).hasCount(0);
        assertThat(fremen.locator(".message").first()).containsText("to you, as allies");
        assertThat(fremen.locator(".top-bar .count")).hasCount(0);
        say(fremen, "To my ally Atreides", "As you wish");
        showsAsText(atreides.getByRole(AriaRole.LOG), "As you wish");
        inspect(atreides, "chat");
        atreides.keyboard().press("Escape");
        assertThat(tool(atreides, "Chat")).isFocused();
    }

    @Test
    void notesFollowTheSeatToAnotherDeviceAndNeitherOverwritesTheOther() {
        TestRoom room = game("");
        Page desk = sit(desktop(), room, FREMEN);
        Page phone = sit(phone(), room, FREMEN);
        for (Page device : List.of(desk, phone)) {
            tool(device, "Chat").click();
            press(device, "My notes");
            assertThat(device.getByText("Saved.")).isVisible();
        }

        desk.waitForResponse("**/notes", () -> desk.getByLabel("Private notes").fill(MARKUP));
        phone.getByLabel("Private notes").fill("The Guild owes me 2");

        String both = MARKUP + "\nThe Guild owes me 2";
        assertThat(phone.getByLabel("Private notes")).hasValue(both);
        assertThat(phone.locator(".talk")).containsText("Only you can read these. Saved.");
        inspect(phone, "notes");
        desk.reload();
        tool(desk, "Chat").click();
        press(desk, "My notes");
        assertThat(desk.getByLabel("Private notes")).hasValue(both);
        assertThat(desk.locator(".injected")).hasCount(0);
    }

    @Test
    void aPlayerWhoComesBackIsShownWhatHappenedMeanwhile() {
        TestRoom room = game("");
        int seen = room.view(ATREIDES).get("chronicle").size();
        Page desk = desktop();
        desk.waitForResponse("**/bookmark", () -> sit(desk, room, ATREIDES));
        assertThat(desk.locator(".catch-up")).hasCount(0);
        desk.navigate(venue.url("/"));
        Client.eventually(() -> assertThat(
                        room.get("/bookmark", ATREIDES).json().get("lines").asInt())
                .isEqualTo(seen));
        room.playUntil(() -> room.view(ATREIDES).get("phase").asText().equals("bidding"));
        int missed = room.view(ATREIDES).get("chronicle").size() - seen;

        Page phone = sit(phone(), room, ATREIDES);

        assertThat(phone.locator(".catch-up")).containsText(missed + " events since you last looked");
        inspect(phone, "news");
        press(phone, "Catch up");
        assertThat(phone.locator(".missed p")).hasCount(missed);
        inspect(phone, "catch-up");
        press(phone, "Close");
        assertThat(phone.locator(".catch-up")).hasCount(0);
    }

    private static void say(Page page, String readers, String text) {
        page.getByLabel("Who reads it").selectOption(new SelectOption().setLabel(readers));
        page.getByLabel("Your message").fill(text);
        page.keyboard().press("Enter");
        assertThat(page.getByLabel("Your message")).isEmpty();
    }

    private static Locator read(Page page) {
        tool(page, "Chat").click();
        return page.locator(".chat-log .message > p:last-child");
    }
}
