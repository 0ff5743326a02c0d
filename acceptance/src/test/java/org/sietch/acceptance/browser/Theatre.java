package org.sietch.acceptance.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.sietch.acceptance.staging.Stage;
import org.sietch.acceptance.staging.StagedRoom;

/** One server of staged rooms and one browser, shared by the tests of a class. */
final class Theatre implements AutoCloseable {
    private final Chromium chromium = Chromium.launchOrSkip();
    private final Stage stage;
    private final List<Player> players = new ArrayList<>();

    Theatre(Path folder) {
        stage = new Stage(folder);
        PlaywrightAssertions.setDefaultAssertionTimeout(20_000);
    }

    Stage stage() {
        return stage;
    }

    Chromium chromium() {
        return chromium;
    }

    Page phone(StagedRoom room, String faction) {
        return sit(chromium.phone(), room, faction);
    }

    Page desktop(StagedRoom room, String faction) {
        return sit(chromium.desktop(), room, faction);
    }

    Page sit(Page page, StagedRoom room, String faction) {
        players.add(new Player(page));
        page.navigate(stage.server().url("/rooms/" + room.id() + "#seat=" + room.token(faction)));
        page.locator(".decision").waitFor();
        return page;
    }

    /** Closes the pages of one test, none of which may have had a fault. */
    void empty() {
        List<Player> leaving = List.copyOf(players);
        players.clear();
        leaving.forEach(player -> player.page().context().close());
        assertThat(leaving).flatMap(Player::faults).isEmpty();
    }

    static Locator button(Locator within, String name) {
        return within.getByRole(AriaRole.BUTTON, new Locator.GetByRoleOptions().setName(name));
    }

    /** Clicks the map itself, at a point that really lies in a location. */
    static void clickOnMap(Page page, String selector) {
        Map<?, ?> point = (Map<?, ?>) page.locator(selector).evaluate("""
                (shape) => {
                  const box = shape.getBoundingClientRect();
                  for (const down of [0.5, 0.3, 0.7, 0.15, 0.85]) {
                    for (const across of [0.5, 0.3, 0.7, 0.15, 0.85]) {
                      const x = Math.round(box.x + box.width * across);
                      const y = Math.round(box.y + box.height * down);
                      if (document.elementFromPoint(x, y) === shape) return { x, y };
                    }
                  }
                  throw new Error('Something covers that place.');
                }""");
        page.mouse().click((Integer) point.get("x"), (Integer) point.get("y"));
    }

    /** Follows a link to a rule, and comes back. */
    static void followToRule(Locator link, String rule) {
        link.click();
        assertThat(link.page().locator("dialog [data-rule='" + rule + "']")).isInViewport();
        link.page().keyboard().press("Escape");
    }

    static void inspect(Page page, String screen) {
        Axe.check(page, screen);
        Chromium.photograph(page, screen);
    }

    @Override
    public void close() {
        chromium.close();
        stage.close();
    }
}
