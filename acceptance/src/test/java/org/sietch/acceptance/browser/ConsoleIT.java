package org.sietch.acceptance.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.acceptance.browser.Admin.photograph;
import static org.sietch.acceptance.browser.Admin.press;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sietch.acceptance.ServerProcess;
import org.sietch.acceptance.server.Games;
import org.sietch.acceptance.staging.Stage;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.TestRoom;

/** Each power of the console, used by clicks, and what the players then see. */
class ConsoleIT {
    private static final int PAGE = 50;

    private static Chromium chromium;
    private static Stage stage;
    private static Client client;
    private static TestRoom damaged;

    private final List<Player> people = new ArrayList<>();
    private Admin admin;

    @BeforeAll
    static void start(@TempDir Path folder) {
        chromium = Chromium.launchOrSkip();
        stage = new Stage(folder);
        client = new Client(() -> stage.server().address());
        damaged = lobby("classic").start();
        stage.crash(() -> stage.editSave(damaged.id(), save -> save.putArray("digests")));
        PlaywrightAssertions.setDefaultAssertionTimeout(20_000);
    }

    @BeforeEach
    void signIn() {
        admin = Admin.signIn(visitor(), stage.server());
    }

    @AfterEach
    void leave() {
        people.forEach(person -> person.page().context().close());
        assertThat(people).flatMap(Player::faults).isEmpty();
    }

    @AfterAll
    static void stop() {
        if (chromium != null) chromium.close();
        if (stage != null) stage.close();
    }

    @Test
    void aMissingOrWrongTokenIsExplainedAndTheKeyboardSignsIn() {
        Page page = admin.page();
        press(page.locator("header"), "Sign out");
        page.reload();
        assertThat(page.locator("main")).containsText("needs the admin token");
        page.getByLabel("Admin token").fill("wrong");
        page.keyboard().press("Enter");
        assertThat(page.locator(".problem")).containsText("does not accept");
        photograph(page, "console-token");
        page.getByLabel("Admin token").fill(ServerProcess.ADMIN_TOKEN);
        page.keyboard().press("Enter");
        assertThat(page.getByLabel("Search rooms")).isVisible();
        people.get(0).faults().removeIf(fault -> fault.startsWith("403 "));
    }

    @Test
    void aRoomIsPausedResumedRewoundClosedAndDeleted() {
        TestRoom room = lobby("classic").start();
        Page table = sit(room, "#seat=" + room.token(0));
        Locator row = admin.find(room.id());
        press(row, "Pause");
        assertThat(table.locator(".hold")).containsText("paused");
        assertThat(table.locator(".prompt, .any-time")).hasCount(0);
        photograph(table, "table-paused");

        row.getByText("Resume").press("Enter");
        table.locator(".prompt .chip input").first().check();
        table.locator(".prompt [type=submit]").click();
        assertThat(table.locator(".prompt")).hasCount(0);
        admin.confirm(row, "Rewind");
        assertThat(table.locator(".prompt")).containsText("traitor");
        assertThat(table.locator(".notices")).containsText("back to the start of its phase");
        press(table.locator(".notices"), "Dismiss");
        assertThat(table.locator(".notices")).hasCount(0);

        press(row, "Close");
        press(admin.dialog(), "Cancel");
        assertThat(room.state()).isEqualTo("running");
        admin.confirm(row, "Close");
        assertThat(table.locator(".hold")).containsText("closed");
        assertThat(table.locator(".prompt, .any-time")).hasCount(0);
        admin.confirm(row, "Delete");
        assertThat(row).hasCount(0);
        assertThat(table.locator("h1")).hasText("This link does not work");

        admin.open("Audit log");
        assertThat(admin.page().locator(".audit:has-text('" + room.id() + "') b"))
                .hasText(new String[] {"Delete", "Close", "Rewind", "Resume", "Pause"});
        photograph(admin.page(), "console-audit");
    }

    @Test
    void aSeatGetsANewLinkOrABot() {
        TestRoom room = lobby("classic").start();
        press(admin.find(room.id()), "Seats");
        admin.page().getByLabel("Change seat 1").selectOption("new link");
        press(admin.dialog(), "Make a new link");
        String link = admin.page().getByLabel("New link for seat 1").inputValue();
        admin.page().getByLabel("Change seat 2").selectOption("normal");
        press(admin.dialog(), "Hand it to the bot");
        assertThat(admin.dialog().locator("[data-seat='1'] .hint")).hasText(new String[] {"Normal bot"});
        photograph(admin.page(), "console-seats");

        assertThat(room.get("/view", 0).status()).isBetween(401, 403);
        assertThat(sit(room, link.substring(link.indexOf('#'))).locator(".prompt"))
                .containsText("traitor");
    }

    @Test
    void aParkedRoomShowsItsReasonAndARewindMendsIt() {
        Page table = sit(damaged, "#seat=" + damaged.token(0));
        assertThat(table.locator("h1")).hasText("This game is parked");
        photograph(table, "table-parked");
        Locator row = admin.room(damaged.id());
        admin.page().locator("select").selectOption("parked");
        assertThat(row).containsText("The saved game is damaged");
        assertThat(admin.page().locator(".entry")).hasCount(1);
        photograph(admin.page(), "console-parked");

        press(row, "Resume");
        assertThat(table.locator(".notices")).containsText("resumed");
        assertThat(table.locator("h1")).hasText("This game is parked");
        admin.confirm(row, "Rewind");
        assertThat(table.locator(".prompt")).containsText("traitor");
    }

    @Test
    void roomsComeInPagesAndANewOneAppearsByItself() {
        String oldest = lobby("classic").id();
        assertThat(admin.room(oldest)).isVisible();
        for (int n = 0; n <= PAGE; n++) lobby("classic");
        admin.page().locator("select").selectOption("lobby");
        assertThat(admin.page().locator(".entry")).hasCount(PAGE);
        assertThat(admin.room(oldest)).hasCount(0);
        press(admin.page().getByLabel("Pages"), "Older");
        assertThat(admin.room(oldest)).isVisible();
    }

    @Test
    void aPreviewIsAskedForGrantedWithdrawnAndOpenedToAll() {
        TestRoom room = lobby("open");
        Page host = sit(room, "#host=" + room.hostToken());
        Locator preview = host.locator(".preview");
        assertThat(host.getByText("Start the game")).isDisabled();
        photograph(host, "lobby-preview");
        press(preview, "Ask for the preview");
        assertThat(preview).containsText("Preview asked for");

        admin.open("Previews");
        assertThat(admin.page().locator("header .waiting")).hasText("1");
        photograph(admin.page(), "console-previews");
        press(admin.room(room.id()), "Grant");
        assertThat(preview).containsText("Preview granted");
        press(admin.room(room.id()), "Withdraw");
        assertThat(preview).containsText("Preview needed");

        Locator profile = admin.page().locator("[data-profile=open]");
        press(profile, "Open to all");
        assertThat(preview).containsText("Preview granted");
        host.getByText("Start the game").click();
        assertThat(host.locator(".map")).isVisible();
        press(profile, "Close again");
        assertThat(profile.locator(".state")).hasCount(0);
        assertThat(lobby("open").get("", 0).json().get("preview").asText()).isEqualTo("needed");
    }

    @Test
    void aRetiredBundleIsMissedByItsProfileUntilReinstated() {
        Locator bundle = admin.page().locator(".bundle:has-text('plugin-richese')");
        Locator profile = admin.page().locator("[data-profile=richese]");
        admin.open("Bundles");
        admin.confirm(bundle, "Retire");
        assertThat(bundle.locator(".state")).hasText("retired");
        admin.open("Profiles");
        assertThat(profile.locator(".problem")).containsText("richese");
        photograph(admin.page(), "console-profiles");
        admin.open("Bundles");
        press(bundle, "Reinstate");
        admin.open("Profiles");
        assertThat(profile.locator(".state").first()).hasText("available");
    }

    @Test
    void anUploadedBundleReachesOneRoomAndThenAllAfterADryRun(@TempDir Path folder) throws IOException {
        TestRoom first = lobby("classic").start();
        TestRoom second = lobby("classic").start();
        Page table = sit(first, "#seat=" + first.token(0));
        table.locator(".prompt").waitFor();
        Page page = admin.page();
        admin.open("Bundles");
        page.getByLabel("Bundle jar")
                .setInputFiles(Games.withVersion("plugin-classic", "9.0.0", folder.resolve("new.jar")));
        press(page.locator("form"), "Upload");
        Locator newer = page.locator(".bundle:has(h3:has-text('9.0.0'))");
        assertThat(newer.locator(".state")).hasText("active");
        photograph(page, "console-bundles");

        press(admin.find(first.id()), "Upgrade");
        assertThat(admin.dialog().locator(".report")).containsText("Can move at once");
        assertThat(first.get("", 0).json().has("notices")).isFalse();
        table.waitForResponse("**/catalog", () -> press(admin.dialog(), "Upgrade 1 room"));
        assertThat(table.locator(".notices")).containsText("newer rules");
        press(admin.dialog(), "Close");

        admin.open("Bundles");
        assertThat(newer).containsText("Pinned by 1 room");
        press(page.locator("main"), "Upgrade all rooms");
        Locator report = admin.dialog().locator("[data-room='" + second.id() + "']");
        assertThat(report).containsText("to 9.0.0");
        photograph(page, "console-upgrade");
        admin.dialog().locator(".primary").click();
        assertThat(report.locator(".state")).hasText("Moved");
        assertThat(newer).containsText(second.id());
    }

    private static TestRoom lobby(String profile) {
        return client.create(
                "{'profile':'" + profile + "','rules':'basic','seats':[{'faction':'atreides'},{'faction':'fremen'}]}");
    }

    private Page visitor() {
        Player person = new Player(chromium.desktop());
        people.add(person);
        return person.page();
    }

    private Page sit(TestRoom room, String fragment) {
        Page page = visitor();
        page.navigate(stage.server().url("/rooms/" + room.id() + fragment));
        return page;
    }
}
