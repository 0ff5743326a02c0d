package org.sietch.acceptance.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.acceptance.browser.Theatre.button;
import static org.sietch.acceptance.browser.Theatre.inspect;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.ECAZ;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.IXIANS;
import static org.sietch.testkit.scenario.Factions.MORITANI;
import static org.sietch.testkit.scenario.Factions.RICHESE;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.SelectOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sietch.acceptance.staging.Opening;
import org.sietch.acceptance.staging.StagedRoom;
import org.sietch.api.turn.Phases;

/** The table for everyone: the reference, standing orders, small screens, no colour and a slow line. */
class AccessIT {
    private static final int MOST_BYTES = 250_000;
    private static final String[] SEATS = {EMPEROR, RICHESE, IXIANS, ECAZ, MORITANI, CHOAM};

    private static Theatre theatre;
    private static StagedRoom crowded;
    private static StagedRoom charity;

    @BeforeAll
    static void start(@TempDir Path folder) {
        theatre = new Theatre(folder);
        Opening opening = Opening.of("open", Phases.SHIPMENT, SEATS).withEveryModule();
        for (String faction : SEATS) opening = opening.forces(faction, 1, "polar-sink");
        crowded = theatre.stage().room(opening.hand(EMPEROR, "lasgun", "shield", "karama", "baliset"));
        charity = theatre.stage()
                .room(Opening.of("classic", Phases.CHARITY, GUILD, EMPEROR)
                        .spice(GUILD, 0)
                        .hand(GUILD, "karama"));
        theatre.stage().arrange();
    }

    @AfterEach
    void leave() {
        theatre.empty();
    }

    @AfterAll
    static void stop() {
        if (theatre != null) theatre.close();
    }

    @Test
    void theLargestGameLoadsLittleAndFromOneHost() {
        Page page = theatre.chromium().phone();
        List<Request> requests = new ArrayList<>();
        page.onRequest(requests::add);
        List<Integer> frames = new ArrayList<>();
        page.onWebSocket(socket ->
                socket.onFrameReceived(frame -> frames.add(frame.text().length())));
        theatre.sit(page, crowded, EMPEROR).evaluate("document.fonts.ready.then(() => true)");

        assertThat(requests)
                .extracting(Request::url)
                .allMatch(url -> url.startsWith(theatre.stage().server().url("/")));
        int bytes = frames.get(0)
                + requests.stream()
                        .mapToInt(request -> request.sizes().responseBodySize)
                        .sum();
        System.out.println("The first load is " + bytes + " bytes.");
        assertThat(bytes).isBetween(MOST_BYTES / 5, MOST_BYTES);
    }

    @Test
    void everyPaneOfAPhoneIsAccessibleAndSevenWorldsLeaveTheMapLarge() {
        Page page = theatre.phone(crowded, EMPEROR);
        // The mobile stronghold has no anchor yet, so it is an eighth tile.
        assertThat(page.locator(".tile")).hasCount(8);
        assertThat(page.locator(".map").boundingBox().width).isGreaterThan(360);

        for (String pane : List.of("Map", "Hand", "Factions", "Chronicle")) {
            button(page.locator(".pane-tabs"), pane).tap();
            inspect(page, "pane-" + pane);
        }
    }

    @Test
    void aPieceShowsItsOwnerByShape() {
        Page page = theatre.desktop(crowded, EMPEROR);
        String shapes = "(paths) => paths.map((path) => path.getAttribute('d'))";
        Object onPieces = page.locator(".map .force .owner path").evaluateAll(shapes);
        Object besideNames = page.locator(".seat > summary > .emblem path").evaluateAll(shapes);

        assertThat(Set.copyOf((List<?>) onPieces)).hasSize(SEATS.length).isEqualTo(Set.copyOf((List<?>) besideNames));
        inspect(page, "table-wide");
    }

    @Test
    void theReferenceHasSheetsCardsAndRulings() {
        Page page = theatre.phone(crowded, EMPEROR);
        button(page.locator(".top-bar"), "Rules").tap();
        Locator chapter = page.getByLabel("Chapter");

        chapter.selectOption(new SelectOption().setLabel("Ixians sheet"));
        assertThat(page.locator(".sheet .leaders")).containsText("Tessia Vernius");
        assertThat(page.locator(".sheet [data-rule=IX-6]")).containsText("auction row");
        inspect(page, "sheet-phone");

        chapter.selectOption(new SelectOption().setLabel("All cards"));
        assertThat(page.locator(".gallery .card:has(h3:text-is('Karama'))").first())
                .containsText("in the game");
        assertThat(page.locator(".gallery h3:text-is('Stone Burner')")).hasCount(1);

        chapter.selectOption(new SelectOption().setLabel("All rulings"));
        assertThat(page.locator("[data-rule=ALLY-17] mark").first()).hasText("Ruling");
        assertThat(page.locator("dialog [data-rule]:not(:has(mark))")).hasCount(0);

        page.getByLabel("Search the rules").fill("family atomics");
        assertThat(page.locator(".gallery h3")).hasText("Family Atomics");
        assertThat(page.locator("[data-rule=CARD-14]")).hasCount(1);
        inspect(page, "search-phone");
    }

    @Test
    void oneTapGivesTheUsualOrdersAndEachCanBeChanged() {
        Page page = theatre.phone(charity, GUILD);
        Locator usual = page.getByRole(AriaRole.SWITCH);
        usual.tap();

        assertThat(page.locator(".chronicle")).containsText("Spacing Guild claims 2 spice of charity");
        assertThat(page.locator(".order-panel")).containsText("even one in which a card of yours could be played");
        button(page.locator(".order-panel"), "Adjust").tap();
        Locator karama = page.locator(".order:has(legend:text-is('Pass “Karama”'))");
        assertThat(karama.locator("[aria-pressed=true]")).hasText("all game");
        button(karama, "ask me").tap();
        assertThat(karama.locator("[aria-pressed=true]")).hasText("ask me");
        inspect(page, "orders-phone");
        page.keyboard().press("Escape");
        assertThat(usual).not().isChecked();
    }
}
