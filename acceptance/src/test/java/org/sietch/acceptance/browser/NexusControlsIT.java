package org.sietch.acceptance.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.acceptance.browser.Chromium.photograph;
import static org.sietch.acceptance.staging.Betrayal.BUYER;
import static org.sietch.acceptance.staging.Betrayal.BYSTANDER;
import static org.sietch.acceptance.staging.Betrayal.HOLDER;
import static org.sietch.acceptance.staging.Betrayal.RICHESE;
import static org.sietch.acceptance.staging.Opening.SPICE;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sietch.acceptance.staging.Betrayal;
import org.sietch.acceptance.staging.Opening;
import org.sietch.acceptance.staging.Stage;
import org.sietch.acceptance.staging.StagedRoom;
import org.sietch.api.turn.Phases;
import org.sietch.testkit.scenario.Covers;

/** The controls of the Richese and CHOAM Nexus cards on a 390-pixel phone. Pictures go to {@code target/screenshots}. */
class NexusControlsIT {
    private static final LocatorAssertions.IsInViewportOptions WHOLLY =
            new LocatorAssertions.IsInViewportOptions().setRatio(0.99);

    private static Chromium chromium;
    private static Stage stage;
    private static StagedRoom sale;
    private static StagedRoom karama;
    private static StagedRoom shipping;
    private static StagedRoom trading;

    private final List<Player> players = new ArrayList<>();

    @BeforeAll
    static void start(@TempDir Path folder) {
        chromium = Chromium.launchOrSkip();
        stage = new Stage(folder);
        sale = stage.room(Betrayal.CACHE_SALE.opening());
        karama = stage.room(Betrayal.KARAMA.opening());
        shipping = stage.room(
                Opening.of("richese-betrayal", Phases.SHIPMENT, RICHESE, BUYER).nexusCard(RICHESE, "richese"));
        trading = stage.room(Opening.of("nexus", Phases.COLLECTION, HOLDER, BYSTANDER)
                .nexusCard(HOLDER, "choam")
                .hand(HOLDER, "baliset", "kulon", "lasgun"));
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
    @Covers({"NRICH-99", "NRICH-100"})
    void oneSeatPassesASaleAndTheHolderDivertsIt() {
        Betrayal.CACHE_SALE.reach(sale);
        Page bystander = sit(sale, BYSTANDER);
        Page holder = sit(sale, HOLDER);
        Page buyer = sit(sale, BUYER);

        assertThat(buyer.locator(".decision")).containsText("Open to responses from");
        assertThat(buyer.locator(".prompt")).hasCount(0);
        assertThat(bystander.locator(".prompt .direct")).hasText(new String[] {"Pass"});
        photograph(bystander, "betrayal-pass");
        tapInSight(bystander.locator(".prompt .direct"));
        assertThat(bystander.locator(".prompt")).hasCount(0);

        assertThat(holder.locator(".prompt h3")).containsText("has won an auction");
        assertThat(holder.locator(".prompt .direct")).hasCount(2);
        photograph(holder, "betrayal-sale");
        tapInSight(holder.locator(".prompt .direct:has-text('betraying Richese')"));

        assertThat(buyer.locator(".chronicle")).containsText("go to the bank instead of Richese");
        assertThat(sale.passWindows().spice(RICHESE)).isEqualTo(SPICE);
    }

    @Test
    @Covers({"NRICH-99", "NRICH-100"})
    void aBlindVetoIsExplainedAndTheHolderMayPassIt() {
        Betrayal.KARAMA.reach(karama).play(BYSTANDER, Betrayal.PASS, "");
        Page holder = sit(karama, HOLDER);

        assertThat(holder.locator(".prompt h3")).containsText("has only declared");
        photograph(holder, "betrayal-blind");
        Locator note = holder.locator(".prompt .form-note:has-text('If the lot is a Richese card')");
        assertThat(note).containsText("Richese keeps its Karama");
        assertThat(note).containsText("If not, your card is spent");
        assertThat(note).isInViewport(WHOLLY);
        assertThat(holder.locator(".prompt .direct:has-text('betraying Richese')"))
                .isInViewport(WHOLLY);
        tapInSight(holder.locator(".prompt .direct:text-is('Pass')"));

        assertThat(note).hasCount(0);
        assertThat(karama.passWindows().hand(RICHESE)).containsExactly("lasgun");
        assertThat(karama.chronicle()).doesNotContain(" spends the ");
    }

    @Test
    @Covers({"NRICH-22", "NRICH-51"})
    void richeseShipsAPairAndSeesItsTermsFirst() {
        shipping.passUntil(() -> shipping.offers(RICHESE, "two-no-fields"));
        Page richese = sit(shipping, RICHESE);

        richese.locator(".prompt button:has-text('two No-Fields')").tap();
        Locator form = richese.locator(".prompt form");
        form.locator(".field:has(legend:has-text('Open token')) .chip:has-text('3')")
                .tap();
        form.locator(".field:has(legend:has-text('Hidden token')) .chip:has-text('5')")
                .tap();
        form.locator("select").selectOption("carthag:11");

        Locator note = form.locator(".form-note:has-text('open token places')");
        assertThat(note).containsText("places: 3");
        assertThat(form.locator("[type=submit]")).containsText("1 spice");
        photograph(richese, "cunning-pair");
        assertUncovered(note);
        tapInSight(form.locator("[type=submit]"));

        assertThat(richese.locator(".chronicle")).containsText("spends the");
        assertThat(shipping.passWindows().spice(RICHESE)).isEqualTo(SPICE - 1);
        assertThat(richese.locator(".chronicle")).containsText("Forces placed: 3");
    }

    @Test
    @Covers("NCHOAM-2")
    void theTradeIsInSightWhenCollectionWaitsForIt() {
        trading.passUntil(() -> trading.offers(HOLDER, "trade-worthless"));
        Page holder = sit(trading, HOLDER);

        photograph(holder, "trade-offer");
        Locator form = holder.locator(".prompt form");
        assertThat(holder.locator(".any-time")).not().containsText("Worthless");
        assertThat(form.locator(".chip > span")).hasText(new String[] {"Baliset", "Kulon"});
        tapInSight(form.locator(".chip:has-text('Kulon')"));
        assertThat(form).containsText("This spends your Nexus card");
        photograph(holder, "trade-form");
        assertUncovered(form.locator(".form-note"));
        tapInSight(form.locator("[type=submit]"));

        assertThat(holder.locator(".chronicle")).containsText("trades Kulon for 2 spice");
        assertThat(trading.spice(HOLDER)).isEqualTo(SPICE + 2);
        assertThat(trading.hand(HOLDER)).containsExactlyInAnyOrder("baliset", "lasgun");
    }

    private Page sit(StagedRoom room, String faction) {
        Player player = new Player(chromium.phone());
        players.add(player);
        Page page = player.page();
        page.navigate(stage.server().url("/rooms/" + room.id() + "#seat=" + room.token(faction)));
        page.locator(".decision").waitFor();
        return page;
    }

    /** A tap would scroll to the control, and a person would first have to know that it is there. */
    private static void tapInSight(Locator control) {
        assertThat(control).isInViewport(WHOLLY);
        control.tap();
    }

    /** Being in the viewport is not enough, since a form scrolls beneath its buttons. */
    private static void assertUncovered(Locator note) {
        assertThat(note).isInViewport(WHOLLY);
        Object uncovered = note.evaluate("""
                (note) => {
                  const box = note.getBoundingClientRect();
                  return note.contains(document.elementFromPoint(box.x + box.width / 2, box.bottom - 2));
                }""");
        assertThat(uncovered).as("nothing lies over the note").isEqualTo(true);
    }
}
