package org.sietch.acceptance.browser;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.ReducedMotion;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The installed Chromium. Each page it opens has a context of its own, as a different person's browser would. */
final class Chromium implements AutoCloseable {
    private static final List<String> NAMES = List.of("chromium", "chromium-browser", "google-chrome");
    private static final List<String> STAY_OFFLINE = List.of(
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-quic",
            "--no-first-run");

    private final Playwright playwright;
    private final Browser browser;

    private Chromium(Path executable) {
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        try {
            browser = playwright
                    .chromium()
                    .launch(new BrowserType.LaunchOptions()
                            .setExecutablePath(executable)
                            .setArgs(STAY_OFFLINE));
        } catch (RuntimeException e) {
            playwright.close();
            throw e;
        }
    }

    static Chromium launchOrSkip() {
        Optional<Path> executable = find();
        String advice = "Browser tests are skipped: put Chromium on the PATH, or name it in SIETCH_CHROMIUM.";
        if (executable.isEmpty()) System.err.println(advice);
        assumeTrue(executable.isPresent(), advice);
        return new Chromium(executable.orElseThrow());
    }

    Page desktop() {
        return open(new Browser.NewContextOptions().setViewportSize(1280, 800));
    }

    Page phone() {
        return open(new Browser.NewContextOptions().setViewportSize(390, 780).setHasTouch(true));
    }

    /** The others prefer reduced motion, so that no test waits for an animation. */
    Page animated() {
        Page page = desktop();
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));
        return page;
    }

    static void photograph(Page page, String name) {
        page.screenshot(new Page.ScreenshotOptions().setPath(Path.of("target/screenshots", name + ".png")));
    }

    private Page open(Browser.NewContextOptions options) {
        return browser.newContext(options.setReducedMotion(ReducedMotion.REDUCE))
                .newPage();
    }

    private static Optional<Path> find() {
        String named = System.getenv("SIETCH_CHROMIUM");
        if (named != null) return Optional.of(Path.of(named));
        Stream<String> folders = Pattern.compile(File.pathSeparator).splitAsStream(System.getenv("PATH"));
        return folders.flatMap(folder -> NAMES.stream().map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
    }

    @Override
    public void close() {
        playwright.close();
    }
}
