package org.sietch.acceptance.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.ATREIDES;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ViewportSize;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.sietch.host.testing.TestRoom;

/** What the parts of {@link RoomsIT} share. Each test opens people's pages as it goes. */
abstract class AroundTheGame {
    static final String MARKUP = "<img src=x class=injected onerror=alert(1)> **a** &amp;";
    static final String MARKED_NAME = "<i class=injected>Feyd";
    static final int ATREIDES = 0;
    static final int FREMEN = 1;
    static final int GUILD = 2;

    static Venue venue;

    private final List<Player> visitors = new ArrayList<>();

    @AfterEach
    void leave() {
        visitors.forEach(visitor -> visitor.page().context().close());
        assertThat(visitors).flatMap(Player::faults).isEmpty();
    }

    Page desktop() {
        Page page = admit(venue.chromium().desktop());
        page.setViewportSize(1440, 900);
        return page;
    }

    Page phone() {
        return admit(venue.chromium().phone());
    }

    private Page admit(Page page) {
        visitors.add(new Player(page));
        return page;
    }

    /** Three people, each asked for a traitor. The settings are single-quoted JSON ending in a comma, or empty. */
    static TestRoom game(String settings) {
        return venue.client()
                .create("{'profile':'classic','rules':'basic'," + settings
                        + "'seats':[{'faction':'atreides','name':'Paul'}," + "{'faction':'fremen','name':'"
                        + MARKED_NAME + "'},{'faction':'guild'}]}")
                .start();
    }

    /** The first seat is also the host's. */
    static Page sit(Page page, TestRoom room, int seat) {
        String host = seat == ATREIDES ? "&host=" + room.hostToken() : "";
        String keys = seat == TestRoom.SPECTATOR ? "" : "#seat=" + room.token(seat) + host;
        page.navigate(venue.url("/rooms/" + room.id() + keys));
        page.locator(".map").waitFor();
        return page;
    }

    static Locator button(Page page, String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    static void press(Page page, String... names) {
        for (String name : names) button(page, name).click();
    }

    static Locator tool(Page page, String name) {
        return page.locator(".top-bar > .tool:has-text('" + name + "')");
    }

    static void showsAsText(Locator place, String markup) {
        assertThat(place).containsText(markup);
        assertThat(place.page().locator(".injected")).hasCount(0);
    }

    /** Checks a screen with axe-core at its own width, and for sideways scrolling on a phone. It keeps a picture of both. */
    static void inspect(Page page, String screen) {
        Axe.check(page, screen);
        ViewportSize own = page.viewportSize();
        for (ViewportSize size : List.of(new ViewportSize(1440, 900), new ViewportSize(390, 780))) {
            page.setViewportSize(size.width, size.height);
            page.screenshot(new Page.ScreenshotOptions()
                    .setFullPage(true)
                    .setPath(Path.of("target/screenshots", "room-" + screen + "-" + size.width + ".png")));
        }
        assertThat(page.evaluate("""
                [document.documentElement, ...document.querySelectorAll('.dialog-body, .dock, .chat-log')]
                  .filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className).join()""")).as("what scrolls sideways on " + screen).isEqualTo("");
        page.setViewportSize(own.width, own.height);
    }
}
