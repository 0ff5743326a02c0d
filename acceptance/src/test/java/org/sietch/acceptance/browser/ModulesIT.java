package org.sietch.acceptance.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.WebSocketRoute;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sietch.acceptance.staging.Opening;
import org.sietch.acceptance.staging.Stage;
import org.sietch.acceptance.staging.StagedRoom;
import org.sietch.api.turn.Phases;
import org.sietch.host.util.Json;
import org.sietch.testkit.scenario.Covers;

/** Choosing modules, and what they add to the table. Pictures go to {@code target/screenshots}. */
class ModulesIT {
    private static final String INVADER = "harkonnen";
    private static final String NATIVE = "atreides";

    private static Chromium chromium;
    private static Stage stage;
    private static StagedRoom invasion;
    private static StagedRoom dressed;

    private final List<Player> players = new ArrayList<>();

    @BeforeAll
    static void start(@TempDir Path folder) {
        chromium = Chromium.launchOrSkip();
        stage = new Stage(folder);
        invasion = stage.room(Opening.of(
                        "homeworlds", Phases.SHIPMENT, INVADER, NATIVE, "emperor", "fremen", "guild", "bene-gesserit")
                .forces(NATIVE, 19, "arrakeen:10"));
        dressed = stage.room(Opening.of("homeworlds", Phases.SHIPMENT, INVADER, NATIVE, "emperor")
                .forces("emperor", 4, "carthag:11"));
        stage.arrange();
        PlaywrightAssertions.setDefaultAssertionTimeout(20_000);
    }

    @AfterEach
    void leave() {
        players.forEach(player -> player.page().context().close());
        assertThat(players).flatMap(Player::faults).isEmpty();
    }

    @AfterAll
    static void stop() {
        if (chromium != null) chromium.close();
        if (stage != null) stage.close();
    }

    @Test
    void anOpenRoomTakesTheModulesThatItsRulesAndSeatsAllow() {
        Player host = join(chromium.phone());
        Page page = host.page();
        page.navigate(stage.server().url("/"));
        page.getByLabel("Open table").check();
        Party.choose(page, "2");
        Locator cards = page.locator(".chip:has-text('Stronghold Cards')");
        Locator tokens = page.locator(".chip:has-text('Tech Tokens')");
        assertThat(cards).containsText("for the Advanced game only");
        assertThat(cards.getByRole(AriaRole.CHECKBOX)).isDisabled();
        assertThat(tokens).containsText("needs at least 3 seats");
        tokens.scrollIntoViewIfNeeded();
        photograph(page, "module-picker");

        Party.choose(page, "Advanced");
        Party.choose(page, "3");
        for (String module : List.of("Stronghold Cards", "Tech Tokens", "Homeworlds"))
            page.getByRole(AriaRole.CHECKBOX, new Page.GetByRoleOptions().setName(module))
                    .check();
        Party.choose(page, "2");
        page.getByLabel("Faction of seat 1").selectOption("richese");
        page.getByLabel("Faction of seat 2").selectOption("choam");
        host.button("Create room").click();

        Locator modules = page.getByLabel("Modules", new Page.GetByLabelOptions().setExact(true))
                .locator("li");
        String[] inPlay = {"Base game", "Homeworlds", "Stronghold Cards"};
        assertThat(modules).hasText(inPlay);
        stage.enablePreview(page.url().substring(page.url().lastIndexOf('/') + 1), "open");
        host.button("Start the game").click();
        assertThat(page.locator(".tile > b")).hasText(new String[] {"Tupile", "Richese"});
        page.locator(".top-bar button:text-is('Room')").click();
        assertThat(modules).hasText(inPlay);
    }

    @Test
    @Covers({"HOME-7", "HOME-16", "HOME-38", "HOME-41"})
    void aWorldIsInvadedAndOccupied() {
        invasion.passUntil(() -> invasion.offers(INVADER, "ship-to-world"));
        Page invader = sit(chromium.phone(), invasion, INVADER);
        Page defender = sit(wide(), invasion, NATIVE);
        Locator world = defender.locator(".tile[data-place=caladan]");
        assertThat(world).containsText("Low: 1, needs 6");

        invader.locator(".prompt button:has-text('Ship to a Homeworld')").tap();
        assertThat(invader.locator(".tile.target")).hasCount(6);
        invader.locator(".tile.target[data-place=caladan]").tap();
        invader.locator(".prompt .stepper input").fill("4");
        assertThat(invader.locator(".prompt [type=submit]")).containsText("4 spice");
        photograph(invader, "invasion-phone");
        invader.locator(".prompt [type=submit]").tap();
        assertThat(world.locator(".force text")).hasText(new String[] {"4", "1"});

        invasion.passUntil(() -> invasion.offers(INVADER, "choose-battle"));
        invader.locator(".prompt [type=submit]").tap();
        assertThat(defender.locator(".tile.contested")).containsText("Caladan");
        invasion.passUntil(() -> invasion.offers(INVADER, "battle-plan"));
        plan(invader, "Feyd-Rautha");
        plan(defender, "Yueh");
        assertThat(defender.locator(".chronicle")).containsText("Harkonnen reveals");
        invasion.passUntil(() -> invasion.chronicle().contains("as the occupier of"));

        assertThat(world).containsText("Occupied by Harkonnen");
        assertThat(world.locator(".force text")).hasText(new String[] {"4"});
        assertThat(defender.locator(".seat:has(.seat-title:has-text('Harkonnen')) .seat-counts"))
                .containsText("Board 0Abroad 4Reserves 16");
        // The fare, the world's income, and what a High Giedi Prime adds to it.
        assertThat(invasion.spice(INVADER)).isEqualTo(Opening.SPICE - 4 + 2 + 2);
        photograph(defender, "occupied-wide");
        photograph(invader, "occupied-phone");
        invader.locator(".tile[data-place=caladan]").tap();
        invader.locator("dialog").getByText("WORLD-4").tap();
        assertThat(invader.locator("[data-rule=WORLD-4][aria-current]")).isInViewport();
    }

    /** The table knows no bundle, so this view is dressed on its way: Caladan stands on the map, among tokens. */
    @Test
    void anchoredPlacesTokensAndBadgesAreDrawnAndAPlateCanBePicked() {
        dressed.passUntil(() -> dressed.offers(INVADER, "ship-to-world"));
        Page phone = sit(dressing(chromium.phone()), dressed, INVADER);
        Page wide = sit(dressing(wide()), dressed, "emperor");
        assertThat(wide.locator(".plate")).hasCount(2);
        assertThat(wide.locator(".map .token text")).hasText(new String[] {"?", "Fr", "?"});
        wide.locator(".ground[data-place=caladan]").hover();
        assertThat(wide.locator(".inspector")).containsText("Stronghold at Hagga Basin");
        Locator seat = wide.locator(".seat").first();
        assertThat(seat.locator("summary .tags")).containsText("Heighliners");
        seat.locator("summary").click();
        assertThat(seat.locator(".badge").first()).containsText("Pays for shipments");
        assertThat(seat.locator(".fates")).containsText("set aside");
        photograph(wide, "annexes-wide");
        seat.locator(".badge").getByText("SHIP-3").click();
        assertThat(wide.locator("[data-rule=SHIP-3][aria-current]")).isVisible();

        phone.locator(".prompt button:has-text('Ship to a Homeworld')").tap();
        phone.locator(".plate .target").tap();
        assertThat(phone.locator(".plate .chosen")).hasCount(1);
        photograph(phone, "annexes-phone");
        phone.locator(".prompt [type=submit]").tap();
        assertThat(wide.locator(".plate .force text")).hasText(new String[] {"1", "20"});
    }

    private static Page dressing(Page page) {
        page.routeWebSocket("**/live", socket -> {
            WebSocketRoute server = socket.connectToServer();
            server.onMessage(frame -> socket.send(dress(Json.read(frame.text(), JsonNode.class))));
        });
        return page;
    }

    private static String dress(JsonNode push) {
        // A push lacks the fields that still hold, and those were dressed when they came.
        if (push.at("/view/board") instanceof ObjectNode board) dressBoard(board);
        if (push.at("/view/seats/0") instanceof ObjectNode seat) dressSeat(seat);
        return push.toString();
    }

    private static void dressBoard(ObjectNode board) {
        for (JsonNode place : board.get("places")) {
            if (place.get("id").asText().equals("caladan"))
                ((ObjectNode) place).put("anchor", "hagga-basin:12").put("stronghold", true);
        }
        board.withArrayProperty("places")
                .add(
                        json(
                                "{'id':'cave','name':['Processing Station in a Cave'],'anchor':'pasty-mesa:7','stronghold':false,'notes':[]}"));
        board.set("tokens", json("""
                [{'at':'carthag:11','faction':'atreides','symbol':'?','label':['A face-down token']},
                 {'at':'carthag:11','faction':'harkonnen','symbol':'Fr','label':['A face-up token']},
                 {'at':'gara-kulon:8','symbol':'?','label':['A token of nobody']}]"""));
    }

    private static void dressSeat(ObjectNode seat) {
        seat.set("badges", json("""
                [{'label':['Heighliners'],'about':['Pays for shipments ',{'kind':'rule','id':'SHIP-3','name':'SHIP-3'}]},
                 {'label':['Warmaster: Feyd-Rautha'],'about':['Adds to a battle plan']}]"""));
        seat.withObject("/leaders/4").remove("holder");
    }

    private static JsonNode json(String singleQuoted) {
        return Json.read(singleQuoted.replace('\'', '"'), JsonNode.class);
    }

    private static void plan(Page page, String leader) {
        page.locator(".prompt .chip:has-text('" + leader + "')").click();
        page.getByRole(AriaRole.SLIDER).press("Home");
        page.locator(".prompt [type=submit]").click();
    }

    private static Page wide() {
        Page page = chromium.desktop();
        page.setViewportSize(1440, 900);
        return page;
    }

    private Player join(Page page) {
        Player player = new Player(page);
        players.add(player);
        return player;
    }

    private Page sit(Page page, StagedRoom room, String faction) {
        join(page);
        page.navigate(stage.server().url("/rooms/" + room.id() + "#seat=" + room.token(faction)));
        page.locator(".decision").waitFor();
        return page;
    }

    private static void photograph(Page page, String name) {
        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(page.viewportSize().width);
        Chromium.photograph(page, name);
    }
}
