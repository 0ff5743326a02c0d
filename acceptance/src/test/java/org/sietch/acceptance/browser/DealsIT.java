package org.sietch.acceptance.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.sietch.acceptance.browser.Theatre.button;
import static org.sietch.acceptance.browser.Theatre.followToRule;
import static org.sietch.acceptance.browser.Theatre.inspect;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;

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

/** Deals, bribes, secrets and private requests, and who sees them. */
class DealsIT {
    private static Theatre theatre;
    private static StagedRoom dealing;
    private static StagedRoom selling;
    private static StagedRoom bribing;
    private static StagedRoom reviving;

    @BeforeAll
    static void start(@TempDir Path folder) {
        theatre = new Theatre(folder);
        Stage stage = theatre.stage();
        Opening market =
                Opening.of("classic", Phases.CHARITY, GUILD, EMPEROR, FREMEN).hand(GUILD, "lasgun", "baliset");
        dealing = stage.room(market);
        selling = stage.room(market);
        bribing = stage.room(
                Opening.of("classic", Phases.BIDDING, ATREIDES, GUILD).spice(ATREIDES, 2));
        reviving = stage.room(Opening.of("open", Phases.REVIVAL, TLEILAXU, FREMEN, GUILD)
                .dead("stilgar")
                .tanks(GUILD, 5));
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

    private static Locator openForm(Page page, String action) {
        button(page.locator(".dock"), action).click();
        return page.locator(".dock form").last();
    }

    @Test
    void aDealWithABribeSurvivesAPauseAndIsStruckAndCancelled() {
        Page guild = theatre.desktop(dealing, GUILD);
        Page emperor = theatre.phone(dealing, EMPEROR);
        Locator form = openForm(guild, "Offer a deal");
        form.locator(".chip:has-text('Emperor')").click();
        form.getByLabel("Terms").fill("Stay out of Carthag");
        form.getByRole(AriaRole.SPINBUTTON).first().fill("3");

        theatre.stage().asAdmin(dealing.id(), "pause");
        assertThat(guild.locator(".any-time")).hasCount(0);
        theatre.stage().asAdmin(dealing.id(), "resume");
        assertThat(form.getByLabel("Terms")).hasValue("Stay out of Carthag");
        form.locator("[type=submit]").click();

        Locator slip = emperor.locator(".slip");
        assertThat(slip).containsText("Spacing Guild pays 3 spice");
        emperor.getByLabel("Show the offer from Spacing Guild").tap();
        assertThat(button(slip, "Accept")).isInViewport();
        inspect(emperor, "deal-phone");
        button(slip, "Accept").tap();
        assertThat(guild.locator(".seat:has-text('Emperor') .seat-counts")).containsText("Bribes 3");

        guild.locator(".deals summary").click();
        button(guild.locator(".slip"), "Ask to cancel").click();
        button(slip, "Agree to cancel").tap();
        assertThat(guild.locator(".deals")).hasCount(0);
    }

    @Test
    @Covers("ALLY-17")
    void aSoldSecretReachesItsBuyerAlone() {
        Page guild = theatre.phone(selling, GUILD);
        Page emperor = theatre.desktop(selling, EMPEROR);
        Page fremen = theatre.desktop(selling, FREMEN);
        Locator form = openForm(guild, "Sell a secret");
        form.locator("[data-name=target] .chip:has-text('Emperor')").tap();
        form.locator(".chip:has-text('Lasgun')").tap();
        form.getByRole(AriaRole.SPINBUTTON).fill("2");
        inspect(guild, "secret-phone");
        form.locator("[type=submit]").tap();

        assertThat(guild.locator(".slip")).containsText("The buyer will see Lasgun");
        assertThat(emperor.locator(".slip")).containsText("a card in the hand of Spacing Guild");
        assertThat(emperor.locator("body")).not().containsText("Lasgun");
        button(emperor.locator(".slip"), "Accept").click();

        assertThat(fremen.locator(".chronicle")).containsText("a bribe of 2 spice");
        for (Page page : List.of(emperor, fremen))
            button(page.locator(".players"), "Cards seen").click();
        assertThat(emperor.locator(".seen-hands [data-faction=guild] .card b")).hasText("Lasgun");
        assertThat(emperor.locator(".sightings summary b")).hasText("Lasgun");
        inspect(emperor, "seen-wide");
        assertThat(fremen.locator(".unseen-cards")).containsText("Lasgun");
        assertThat(fremen.locator(".sightings summary, .seen-hands .card")).hasCount(0);
    }

    @Test
    @Covers("FIELD-C9")
    void aBribeLiesInViewAndBacksNoBid() {
        bribing.passUntil(() -> bribing.offers(ATREIDES, "bid"));
        Page guild = theatre.desktop(bribing, GUILD);
        Page atreides = theatre.desktop(bribing, ATREIDES);
        Locator form = openForm(guild, "Pay a bribe");
        form.getByRole(AriaRole.SPINBUTTON).fill("3");
        form.locator("[type=submit]").click();
        for (Page page : List.of(guild, atreides))
            assertThat(page.locator(".seat:has(.seat-title:has-text('Atreides')) .seat-counts"))
                    .containsText("Bribes 3");

        atreides.locator(".prompt form").getByRole(AriaRole.SPINBUTTON).fill("4");
        assertThat(atreides.locator(".prompt .problem")).containsText("from 1 to 2, not 4");
        assertThat(atreides.locator(".prompt [type=submit]")).isDisabled();
        followToRule(button(atreides.locator(".prompt .problem"), "BID-8"), "BID-8");

        bribing.passUntil(() -> bribing.chronicle().contains("mentat.bribes"));
        assertThat(atreides.locator(".hand .spice-amount")).containsText("5");
    }

    @Test
    @Covers("FIELD-C37")
    void aRequestForALeaderAwaitsTheTleilaxuAndNobodyElse() {
        reviving.play(TLEILAXU, "set-revival-terms", "").play(FREMEN, "request-leader", "");
        Page tleilaxu = theatre.desktop(reviving, TLEILAXU);
        Page guild = theatre.desktop(reviving, GUILD);

        assertThat(tleilaxu.locator(".scene")).containsText("Asks for Stilgar, and waits for the Tleilaxu");
        assertThat(button(tleilaxu.locator(".dock"), "Name a price")).isVisible();
        assertThat(guild.locator(".scene")).hasCount(0);
        guild.locator(".prompt [type=submit]").click();
        reviving.passUntil(() -> reviving.chronicle().contains("revival.forces"));
        assertThat(tleilaxu.locator(".chronicle")).containsText("Spacing Guild revives 1");
        assertThat(tleilaxu.locator(".scene")).containsText("waits for the Tleilaxu");
    }
}
