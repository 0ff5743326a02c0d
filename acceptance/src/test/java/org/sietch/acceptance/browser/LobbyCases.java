package org.sietch.acceptance.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import org.junit.jupiter.api.Test;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.TestRoom;

abstract class LobbyCases extends AroundTheGame {
    /** Counts what the page asks of the speaker and the notification centre, in a window that is not in front. */
    private static final String SPY = """
            window.calls = { notes: [], tones: 0 };
            document.hasFocus = () => false;
            window.Notification = class {
              static permission = 'granted';
              static requestPermission = async () => 'granted';
              constructor(title) { calls.notes.push(title); }
              close() {}
            };
            const start = OscillatorNode.prototype.start;
            OscillatorNode.prototype.start = function (when) { calls.tones++; start.call(this, when); };""";

    @Test
    void aGameAgainstBotsIsTwoClicksFromTheFrontPage() {
        Page page = phone();
        page.navigate(venue.url("/"));
        page.getByLabel("Play as").selectOption("emperor");
        press(page, "Play against bots");

        assertThat(page.locator(".hand")).containsText("Emperor");
        assertThat(page.locator(".prompt")).containsText("traitor");
        tool(page, "Room").click();
        assertThat(page.locator(".players-list").getByText("Normal bot")).hasCount(5);
    }

    @Test
    void friendsGatherByInvitationAndFromTheListAndTheirNamesReachTheTable() {
        Page host = desktop();
        host.navigate(venue.url("/"));
        host.getByLabel("Your name").fill("Paul");
        Party.choose(host, "4");
        host.getByLabel("Turn limit").selectOption("5");
        host.getByLabel("List on the front page").check();
        press(host, "Create room");
        String invitation = host.getByLabel("Invitation link").inputValue();

        Page friend = phone();
        friend.navigate(invitation);
        friend.getByLabel("Your name").fill(MARKED_NAME);
        inspect(friend, "invitation");
        press(friend, "Take seat 3");
        friend.getByLabel("Faction of seat 3").selectOption("fremen");
        button(friend, "I am ready").press("Enter");
        Locator seat = host.locator(".lobby-seats > li").nth(2);
        assertThat(seat.locator(".ready")).hasText("Ready");
        assertThat(host.getByLabel("Faction of seat 3")).hasValue("fremen");
        showsAsText(seat, MARKED_NAME);

        Page stranger = desktop();
        stranger.navigate(venue.url("/"));
        Locator listing = stranger.locator(".open-rooms li:has-text('Paul')");
        showsAsText(listing, MARKED_NAME);
        assertThat(listing).containsText("2 open seats");
        inspect(stranger, "front-page");
        listing.getByText("Join").click();
        stranger.getByLabel("Your message").fill("Good evening");
        press(stranger, "Send");
        assertThat(host.getByRole(AriaRole.LOG)).containsText("Good evening");
        assertThat(host.getByText("1 player not ready")).isVisible();
        inspect(host, "lobby");

        // The lobby shows the server's setting, so the radio is checked only once the server has answered.
        host.getByLabel("Timed").click();
        assertThat(host.getByLabel("Timed")).isChecked();
        assertThat(seat.locator(".ready")).hasText("Not ready");
        press(host, "Start the game");
        assertThat(friend.locator(".hand")).containsText("Fremen");
        showsAsText(host.locator(".seats-pane"), MARKED_NAME);
        tool(host, "Room").click();
        assertThat(host.locator("dialog")).containsText("5 turns, timed responses");
        assertThat(host.locator(".players-list")).containsText("Open, with a bot");
    }

    @Test
    void aRandomDealTakesTheChoiceOfFactionsAway() {
        TestRoom room = venue.client().create("{'profile':'classic','rules':'basic','seats':[{'faction':'guild'},{}]}");
        Page host = phone();
        host.navigate(venue.url("/rooms/" + room.id() + "#host=" + room.hostToken()));
        assertThat(host.getByLabel("Faction of seat 1")).hasValue("guild");
        host.getByLabel("Factions").selectOption("random");
        assertThat(host.locator(".lobby-seats > li > span:text-is('Random faction')"))
                .hasCount(2);
    }

    @Test
    void myGamesShowsWhereIAmAwaitedAndCallsMeThere() {
        TestRoom room = game("");
        room.follow(ATREIDES);
        Page page = desktop();
        page.addInitScript(SPY);
        sit(page, game(""), FREMEN);
        assertThat(page).hasTitle("● Your move · Sietch");
        assertThat(page.locator("link[rel=icon]")).hasAttribute("href", "/icon-awaited.svg");
        sit(page, room, ATREIDES);
        assertThat(page).hasTitle("Sietch");
        page.navigate(venue.url("/"));
        Locator game = page.locator(".my-games [data-room='" + room.id() + "']");
        assertThat(game).containsText("Under way");
        page.getByLabel("Notify me").check();
        page.getByLabel("Play a sound").check();
        inspect(page, "my-games");

        untilAwaited(room);

        assertThat(game).containsText("Your move");
        assertThat(page).hasTitle("● Your move in 2 games · Sietch");
        page.waitForFunction("() => calls.notes.join() === 'Your move in Sietch' && calls.tones === 4");
        game.getByRole(AriaRole.LINK).click();
        assertThat(page.locator(".prompt")).isVisible();
    }

    @Test
    void theHostConnectsAWebhookAndSetsADeadline() {
        TestRoom room = game("");
        Page host = sit(desktop(), room, ATREIDES);
        tool(host, "Room").click();
        press(host, "Host");
        host.getByLabel("A bot answers after").selectOption("86400");
        host.getByLabel("Webhook URL").fill(venue.discord().origin() + "/hook");
        host.getByLabel("Announce a decision").selectOption("0");
        inspect(host, "host");
        press(host, "Connect");
        assertThat(venue.discord().next().get("content").asText()).contains("will say here");
        press(host, "Disconnect");
        assertThat(host.getByLabel("Webhook URL")).isEmpty();
        host.keyboard().press("Escape");
        assertThat(host.locator(".deadline")).hasText("A bot answers in 24 hours");

        room.asHost("PATCH", "", "{'deadline':1}").expect(200);

        assertThat(host.locator(".notices")).containsText("ran out of time, so a bot answered");
        room.asHost("PATCH", "", "{'deadline':null}").expect(200);
    }

    private static void untilAwaited(TestRoom room) {
        Client.eventually(() -> {
            room.follow(FREMEN);
            room.follow(GUILD);
            assertThat(room.summary(ATREIDES).has("awaited")).isTrue();
        });
    }
}
