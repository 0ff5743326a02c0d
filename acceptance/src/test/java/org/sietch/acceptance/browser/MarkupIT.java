package org.sietch.acceptance.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sietch.acceptance.Distribution;
import org.sietch.acceptance.ServerProcess;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.TestRoom;

/** Whatever a bundle or a request says is drawn as text. The policy is only the second guard, so a breach fails too. */
class MarkupIT {
    private static final String MARKUP = "<img src=x class=injected onerror=alert(1)>";
    private static final String ICON = "M0 0'/><script class='injected'>alert(1)</script>";

    private static Chromium chromium;
    private static ServerProcess server;
    private static Client client;

    private Player person;
    private Page page;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        chromium = Chromium.launchOrSkip();
        Path plugins = Files.createDirectories(folder.resolve("plugins"));
        Path classic = Files.copy(Distribution.bundle("plugin-classic"), plugins.resolve("classic.jar"));
        edit(classic, "texts/game.properties", "Choose a traitor to keep", "Choose " + MARKUP);
        edit(classic, "data/components.json", "\"Atreides\"", "\"" + MARKUP + "\"");
        edit(classic, "data/components.json", "\"M12 3l2.5 5", "\"" + ICON);
        edit(
                classic,
                "rules/base.md",
                "\n- **",
                "\n- **ZZZ-1** " + MARKUP
                        + " [lure](javascript:alert(1)) ![lure](/injected)\n\n  <script class=injected>alert(1)</script>\n- **");
        Path broken = Files.copy(Distribution.bundle("plugin-richese"), plugins.resolve(MARKUP + ".jar"));
        try (FileSystem jar = FileSystems.newFileSystem(broken)) {
            Path manifest = jar.getPath("META-INF/MANIFEST.MF");
            Files.writeString(
                    manifest,
                    Files.readString(manifest).replaceFirst("Bundle-Version: \\S+", "Bundle-Version: " + MARKUP));
        }
        server = ServerProcess.start(folder, "--plugins", plugins.toString());
        client = new Client(server::address);
        PlaywrightAssertions.setDefaultAssertionTimeout(20_000);
    }

    private static void edit(Path bundle, String resource, String old, String replacement) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(bundle)) {
            Path file = jar.getPath("org/sietch/classic", resource);
            String text = Files.readString(file);
            assertThat(text).contains(old);
            int at = text.indexOf(old);
            Files.writeString(file, text.substring(0, at) + replacement + text.substring(at + old.length()));
        }
    }

    @BeforeEach
    void arrive() {
        person = new Player(chromium.desktop());
        page = person.page();
    }

    @AfterEach
    void leave() {
        page.context().close();
        assertThat(person.faults()).isEmpty();
    }

    @AfterAll
    static void stop() {
        if (chromium != null) chromium.close();
        if (server != null) server.close();
    }

    @Test
    void aBundlesTextsNamesRulesAndIconAreInert() {
        TestRoom room = client.create(
                "{'profile':'classic','rules':'basic','seats':[{'faction':'atreides'},{'faction':'fremen'}]}");
        page.navigate(server.url("/rooms/" + room.id() + "#seat=" + room.token(0)));
        showsAsText(".lobby-seats");
        room.start();
        showsAsText(".prompt > h3");
        showsAsText(".seats-pane");
        assertThat(page.locator(".emblem path[d*=injected]")).not().hasCount(0);

        page.locator(".top-bar button:text-is('Rules')").click();
        page.getByLabel("Search the rules").fill("lure");
        showsAsText("dialog");
        assertThat(page.locator("dialog")).containsText("<script class=injected>");
        assertThat(page.locator("dialog a, dialog img")).hasCount(0);
    }

    @Test
    void aSearchAFailureAndAnAuditEntryAreInert() {
        String room = URLEncoder.encode(MARKUP, StandardCharsets.UTF_8).replace("+", "%20");
        client.send("POST", "/api/admin/rooms/" + room + "/pause", ServerProcess.ADMIN_TOKEN, null)
                .expect(404);
        Admin admin = Admin.signIn(page, server);
        page.getByLabel("Search rooms").fill(MARKUP);
        showsAsText("main [role=status]");
        admin.open("Bundles");
        showsAsText(".bundle:has([data-state=failed]) h3");
        showsAsText(".bundle .problem");
        admin.open("Audit log");
        showsAsText(".audit");
    }

    private void showsAsText(String selector) {
        assertThat(page.locator(selector)).containsText(MARKUP);
        assertThat(page.locator(".injected")).hasCount(0);
    }
}
