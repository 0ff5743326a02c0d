package org.sietch.acceptance.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.acceptance.browser.Theatre.button;
import static org.sietch.acceptance.browser.Theatre.clickOnMap;
import static org.sietch.acceptance.browser.Theatre.followToRule;
import static org.sietch.acceptance.browser.Theatre.inspect;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.nio.file.Path;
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
import org.sietch.testkit.scenario.Covers;

/** The auction, the map and the battle, by clicks and keys. Pictures go to {@code target/screenshots}. */
class MomentsIT {
    /** Counts the animations that begin, since they are over before a test could look. */
    private static final String RECORD_ANIMATIONS = """
            () => {
              window.played = [];
              document.addEventListener('animationstart', (event) => played.push(event.animationName));
            }""";

    private static Theatre theatre;
    private static StagedRoom auction;
    private static StagedRoom shipping;
    private static StagedRoom arriving;
    private static StagedRoom battle;
    private static StagedRoom captivity;
    private static StagedRoom weather;

    @BeforeAll
    static void start(@TempDir Path folder) {
        theatre = new Theatre(folder);
        Stage stage = theatre.stage();
        auction = stage.room(
                Opening.of("classic", Phases.BIDDING, GUILD, ATREIDES, EMPEROR).topOfDeck("lasgun"));
        shipping = stage.room(Opening.of("classic", Phases.SHIPMENT, EMPEROR, HARKONNEN)
                .storm(10)
                .forces(EMPEROR, 2, "sietch-tabr:14"));
        arriving = stage.room(Opening.of("classic", Phases.SHIPMENT, FREMEN, EMPEROR));
        battle = stage.room(Opening.of("homeworlds", Phases.BATTLE, HARKONNEN, ATREIDES)
                .forces(HARKONNEN, 6, "caladan")
                .forces(ATREIDES, 14, "arrakeen:10")
                .hand(HARKONNEN, "baliset")
                .hand(ATREIDES, "crysknife"));
        captivity = stage.room(Opening.of("classic", Phases.BATTLE, EMPEROR, GUILD, HARKONNEN)
                .allied(EMPEROR, HARKONNEN)
                .captive(HARKONNEN, "captain-aramsham")
                .forces(EMPEROR, 2, "carthag:11")
                .forces(GUILD, 2, "carthag:11"));
        weather = stage.room(
                Opening.of("classic", Phases.STORM, EMPEROR, HARKONNEN).worm());
        stage.arrange();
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
    void theStripFollowsAnAuctionAndALimitPassesForASeat() {
        auction.passUntil(() -> auction.offers(GUILD, "bid"));
        Page guild = theatre.phone(auction, GUILD);
        Page atreides = theatre.desktop(auction, ATREIDES);
        assertThat(guild.locator(".auction h3")).hasText("Card 1 of 3");
        assertThat(guild.locator(".auction .card-back")).isVisible();
        assertThat(atreides.locator(".auction .card b")).hasText("Lasgun");
        assertThat(atreides.locator(".bidders .up")).hasAttribute("data-faction", GUILD);

        button(guild.locator(".prompt"), "Spice: more").tap();
        button(guild.locator(".prompt"), "Bid · 2 spice").tap();
        assertThat(atreides.locator(".bidders .leads[data-faction=guild] b")).hasText("2");
        inspect(atreides, "auction-wide");
        button(atreides.locator(".prompt"), "pass above 2").click();
        assertThat(atreides.locator(".orders")).containsText("Pass above a price: 2");
        auction.play(EMPEROR, "bid", "'amount':3");
        assertThat(guild.locator(".bidders .leads[data-faction=emperor] b")).hasText("3");
        inspect(guild, "auction-phone");
        button(guild.locator(".prompt"), "Suggest a move").tap();
        assertThat(guild.locator(".suggestion")).containsText("A bot would choose");
        guild.locator(".prompt .direct:text-is('Pass')").tap();

        assertThat(guild.locator(".auction .hint")).containsText("Emperor buys the card for 3 spice");
        button(atreides.locator(".players"), "Cards seen").click();
        assertThat(atreides.locator(".seen-hands [data-faction=emperor] .card b"))
                .hasText("Lasgun");
    }

    @Test
    void forcesAreShippedAndMovedOnTheMapAtALivePrice() {
        shipping.passUntil(() -> shipping.offers(EMPEROR, "ship"));
        Page page = theatre.sit(theatre.chromium().animated(), shipping, EMPEROR);
        Page still = theatre.phone(shipping, HARKONNEN);
        List.of(page, still).forEach(each -> each.evaluate(RECORD_ANIMATIONS));

        clickOnMap(page, ".barred[data-place='arrakeen:10']");
        assertThat(page.locator(".refusal")).containsText("Arrakeen: That sector is in the storm");
        followToRule(button(page.locator(".refusal"), "STORM-12"), "STORM-12");
        clickOnMap(page, ".target[data-place='red-chasm:7']");
        assertThat(page.locator(".price-tag")).hasText("1 force · 2 spice");
        button(page.locator(".prompt"), "up to 5").first().click();
        assertThat(page.locator(".price-tag")).hasText("5 forces · 10 spice");
        clickOnMap(page, ".target[data-place='tueks-sietch:5']");
        assertThat(page.locator(".price-tag")).hasText("5 forces · 5 spice");
        assertThat(page.locator(".form-note")).hasText("5 × 1 spice SHIP-4.");
        inspect(page, "shipment-wide");
        page.locator(".prompt [type=submit]").click();
        awaitAnimations(page, "journey");

        shipping.passWindows();
        clickOnMap(page, ".target[data-place='sietch-tabr']");
        assertThat(page.locator(".target[data-place='red-chasm:7']")).hasCount(0);
        clickOnMap(page, ".target[data-place='plastic-basin:13']");
        assertThat(page.locator(".route .arrow")).isVisible();
        page.locator(".prompt [type=submit]").click();

        assertThat(still.locator(".chronicle")).containsText("from Sietch Tabr to Plastic Basin");
        assertThat(still.locator(".map .force")).hasCount(3);
        assertThat((List<?>) still.evaluate("played")).noneMatch("journey"::equals);
    }

    @Test
    @Covers("FIELD-C7")
    void theFremenAreToldWhyArrakeenIsOutOfReach() {
        arriving.passUntil(() -> arriving.offers(FREMEN, "arrive"));
        Page page = theatre.phone(arriving, FREMEN);

        clickOnMap(page, ".hit-area[data-place='arrakeen:10']");
        assertThat(page.locator(".refusal")).containsText("Arrakeen: This action does not allow that place. FRE-3");
        clickOnMap(page, ".target[data-place='the-great-flat:15']");
        page.locator(".prompt .stepper input").first().fill("3");
        assertThat(page.locator(".price-tag")).hasText("3 forces · free");
        page.locator(".prompt [type=submit]").tap();

        assertThat(page.locator(".chronicle")).containsText("to The Great Flat, at 0 spice");
        assertThat(arriving.passWindows().spice(FREMEN)).isEqualTo(Opening.SPICE);
    }

    @Test
    void theStormSweepsAndAWormSurfaces() {
        Page page = theatre.sit(theatre.chromium().animated(), weather, EMPEROR);
        page.evaluate(RECORD_ANIMATIONS);
        weather.play(EMPEROR, "dial-storm", "'sectors':1").play(HARKONNEN, "dial-storm", "'sectors':2");

        awaitAnimations(page, "sweep", "surface");
        assertThat(page.locator(".storm")).hasCSS("--swept", "60deg");
    }

    @Test
    void theWheelAddsUpAPlanAndTheRevealShowsEachTerm() {
        battle.play(HARKONNEN, "choose-battle", "").passUntil(() -> battle.offers(HARKONNEN, "battle-plan"));
        Page attacker = theatre.desktop(battle, HARKONNEN);
        Page defender = theatre.phone(battle, ATREIDES);

        attacker.getByRole(AriaRole.RADIO, new Page.GetByRoleOptions().setName("Feyd-Rautha"))
                .press("Space");
        Locator wheel = attacker.getByRole(AriaRole.SLIDER);
        wheel.press("End");
        assertThat(attacker.locator(".wheel .total dd")).hasText("12");
        wheel.press("ArrowLeft");
        assertThat(wheel).hasAttribute("aria-valuetext", "5.5, for a total of 11.5");
        inspect(attacker, "plan-wide");
        wheel.press("Enter");

        defender.locator(".prompt .chip:has-text('Duncan Idaho')").tap();
        defender.locator("[data-name=weapon] .chip:has-text('Crysknife')").tap();
        // The top of the wheel is the middle of its scale.
        Locator face = defender.getByRole(AriaRole.SLIDER);
        face.tap(new Locator.TapOptions().setPosition(face.boundingBox().width / 2, 12));
        assertThat(defender.locator(".wheel .total dd")).hasText("5");
        defender.locator("[data-name=spice] .chip").first().tap();
        inspect(defender, "plan-phone");
        defender.locator(".prompt [type=submit]").tap();

        assertThat(attacker.locator(".reveal .plan .card b")).hasText("Crysknife");
        battle.passUntil(() -> battle.chronicle().contains("battle.won"));
        assertThat(attacker.locator(".reveal .sum > div")).hasText(new String[] {
            "the dial5.5",
            "Feyd-Rautha, killed by Crysknife+0",
            "Total5.5",
            "the dial3",
            "Duncan Idaho+2",
            "the native's battle bonus+2",
            "Total7"
        });
        assertThat(defender.locator(".plan.won h4")).containsText("Atreides");
        inspect(defender, "reveal-phone");
        followToRule(button(attacker.locator(".reveal"), "battle bonus"), "HOME-30");
        followToRule(button(attacker.locator(".outcome"), "Why"), "BATTLE-24");

        button(attacker.locator(".reveal"), "To the map").click();
        assertThat(attacker.locator(".reveal")).hasCount(0);
        button(attacker.locator(".map-pane"), "Battles").click();
        assertThat(attacker.locator(".reveal h3")).containsText("Caladan");
    }

    @Test
    @Covers("FIELD-C6")
    void aPlanSaysThatTheFifthLeaderIsACaptive() {
        captivity.play(EMPEROR, "choose-battle", "").passUntil(() -> captivity.offers(EMPEROR, "battle-plan"));
        Page emperor = theatre.desktop(captivity, EMPEROR);

        Locator leaders = emperor.locator(".prompt [data-name=leader]");
        assertThat(leaders.locator(".chip .disc")).hasCount(4);
        assertThat(leaders.locator(".closed")).containsText("Captain Aramsham (held by Harkonnen) BATTLE-9");
        assertThat(emperor.locator(".hand .lost")).containsText("Captain Aramsham");
    }

    private static void awaitAnimations(Page page, String... names) {
        page.waitForCondition(() -> ((List<?>) page.evaluate("played")).containsAll(List.of(names)));
    }
}
