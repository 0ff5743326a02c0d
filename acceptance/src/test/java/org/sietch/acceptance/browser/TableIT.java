package org.sietch.acceptance.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sietch.acceptance.Distribution;
import org.sietch.acceptance.ServerProcess;

/** What the table promises besides a whole game. These rooms have no bots, so nothing moves until a test moves it. */
class TableIT {
    private static final String MARKUP = "<img src=x onerror=alert(1)><b id=bold>**mine**</b> &amp; {0}";

    private static final LocatorAssertions.IsInViewportOptions WHOLLY =
            new LocatorAssertions.IsInViewportOptions().setRatio(0.99);

    private static Chromium chromium;
    private static ServerProcess server;

    @BeforeAll
    static void start(@TempDir Path folder) {
        chromium = Chromium.launchOrSkip();
        server = ServerProcess.start(folder);
        PlaywrightAssertions.setDefaultAssertionTimeout(20_000);
    }

    @AfterAll
    static void stop() {
        if (chromium != null) chromium.close();
        if (server != null) server.close();
    }

    @Test
    void markupInADealStaysText() {
        try (Party party = Party.start(chromium, server, 2)) {
            Locator form = openDeal(party);
            form.getByLabel("Terms").fill(MARKUP);
            form.locator("[type=submit]").click();
            party.friend().page().locator(".slip.incoming .primary").click();

            for (Player player : party.players()) {
                assertThat(player.page().locator(".chronicle")).containsText(MARKUP);
                assertThat(player.page().locator("#bold, img[src=x]")).hasCount(0);
                assertThat(player.faults()).isEmpty();
            }
        }
    }

    @Test
    void aHalfFilledFormSurvivesAPush() {
        try (Party party = Party.start(chromium, server, 2)) {
            Locator terms = openDeal(party).getByLabel("Terms");
            terms.pressSequentially("Stay out of");

            party.friend().button("Offer a deal").click();
            party.friend().page().getByLabel("Terms").fill("Peace in the north");
            party.friend().page().locator(".any-time [type=submit]").click();
            assertThat(party.host().page().locator(".chronicle")).containsText("Peace in the north");

            party.host().page().keyboard().type(" Carthag");
            assertThat(terms).hasValue("Stay out of Carthag");
        }
    }

    private static Locator openDeal(Party party) {
        Locator offer = party.host().button("Offer a deal");
        party.playUntil(() -> offer.count() > 0);
        offer.click();
        return party.host().page().locator(".any-time form");
    }

    @Test
    void aPromptCanBeAnsweredFromTheKeyboard() {
        try (Party party = Party.start(chromium, server, 2)) {
            Page page = party.host().page();
            assertThat(page.locator(".decision")).isFocused();
            for (String key : List.of("Tab", "Tab", "Space")) page.keyboard().press(key);
            String traitor = page.locator(".chip:has(:checked) > span").innerText();
            page.keyboard().press("Enter");
            assertThat(page.locator(".prompt")).hasCount(0);

            party.playUntil(() -> party.host().glance().turn() > 0);
            assertThat(page.locator(".hand .fact").first()).containsText(traitor);
        }
    }

    @Test
    void anActionWhoseReplyIsLostIsSentAgainUnderTheSameKey() {
        try (Party party = Party.start(chromium, server, 2)) {
            Page page = party.host().page();
            List<String> keys = new ArrayList<>();
            page.route("**/actions", route -> {
                keys.add(route.request().headers().get("idempotency-key"));
                if (keys.size() > 1) {
                    route.resume();
                } else {
                    route.fetch();
                    route.abort();
                }
            });

            page.locator(".chip input").first().check();
            var retry = page.waitForResponse(
                    "**/actions", () -> page.locator(".prompt [type=submit]").click());

            assertThat(retry.status()).isEqualTo(200);
            assertThat(keys).hasSize(2).doesNotContainNull().containsOnly(keys.get(0));
        }
    }

    @Test
    void theTableReconnectsAfterARestartWithItsFormIntact(@TempDir Path folder) {
        try (ServerProcess first = serve(folder, 0);
                Party party = Party.start(chromium, first, 2)) {
            Page page = party.host().page();
            Locator choice = page.locator(".chip input").last();
            choice.check();

            first.kill();
            assertThat(page.getByText("Connection lost")).isVisible();
            try (ServerProcess second = serve(folder, first.address().getPort())) {
                assertThat(page.getByText("Connection lost")).isHidden();
                assertThat(choice).isChecked();
                page.locator(".prompt [type=submit]").click();
                assertThat(page.locator(".prompt")).hasCount(0);
                assertThat(page.url()).startsWith(second.url("/rooms/"));
            }
        }
    }

    private static ServerProcess serve(Path folder, int port) {
        String data = folder.resolve("data").toString();
        return ServerProcess.start(
                folder, Distribution.command(List.of("serve", "--port", String.valueOf(port), "--data", data)));
    }

    @Test
    void theRulesCanBeSearchedAndLinkToEachOther() {
        try (Party party = Party.start(chromium, server, 2)) {
            Page page = party.friend().page();
            party.friend().button("Rules").click();
            page.getByLabel("Search the rules").fill("BID-10 sale");
            page.locator("[data-rule=BID-10]").getByText("EMP-2").click();
            assertThat(page.locator("[data-rule=EMP-2][aria-current]")).isInViewport();
        }
    }

    @Test
    void aWrongTokenIsExplainedAndMayStillWatch() {
        try (Party party = Party.start(chromium, server, 2)) {
            Page page = party.friend().page();
            page.navigate(page.url() + "#seat=not-a-token");
            assertThat(page.locator(".problem")).containsText("token");

            party.friend().button("Watch as a spectator").click();
            assertThat(page.locator(".seat")).hasCount(2);
            assertThat(page.locator(".hand, .prompt, .any-time")).hasCount(0);
        }
    }

    @Test
    void oneTapGivesAStandingOrderAndAnotherWithdrawsIt() {
        try (Party party = Party.start(chromium, server, 2)) {
            Page page = party.friend().page();
            party.friend().stopAtWindows();
            party.playUntil(() -> party.friend().glance().window());
            String window = party.friend().glance().event();

            party.friend().button("all game").tap();
            assertThat(page.locator(".orders")).containsText("all game");
            assertThat(party.friend().glance().event()).isNotEqualTo(window);

            party.friend().button("Ask me again").tap();
            assertThat(page.locator(".orders")).hasCount(0);
        }
    }

    @Test
    void aTimedWindowCountsDownAndCanBeHeld(@TempDir Path folder) {
        try (ServerProcess slow = ServerProcess.start(folder, "--window-time", "3600000");
                Party party = Party.start(chromium, slow, 2, "Timed")) {
            party.players().forEach(Player::stopAtWindows);
            party.playUntil(() ->
                    party.host().glance().window() || party.friend().glance().window());
            Page page = (party.host().glance().window() ? party.host() : party.friend()).page();
            Locator timer = page.locator("[role=timer]");

            assertThat(timer).not().hasText(timer.innerText());
            page.locator(".direct:has-text('Hold')").click();
            assertThat(page.locator(".prompt")).containsText("You are holding this open");
            for (Player player : party.players())
                assertThat(player.page().locator("[role=timer]")).isVisible();
        }
    }

    @Test
    void theButtonOfALongFormStaysInSight() {
        try (Party party = Party.start(chromium, server, 2)) {
            Locator form = openDeal(party);
            party.host().page().setViewportSize(390, 420);
            form.evaluate("form => form.scrollIntoView()");

            assertThat(form).not().isInViewport(WHOLLY);
            assertThat(form.locator("[type=submit]")).isInViewport(WHOLLY);
        }
    }
}
