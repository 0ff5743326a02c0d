package org.sietch.acceptance.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** Runs axe-core in a page. The script goes in through the debugger, which the page's policy does not govern. */
final class Axe {
    private static final String RUN = """
            async () => {
              const { violations } = await axe.run(document, { resultTypes: ['violations'], preload: false });
              return violations
                .filter(({ impact }) => impact === 'serious' || impact === 'critical')
                .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
            }""";

    private Axe() {}

    /** Fails on a serious or critical finding, and if the page scrolls sideways. */
    static void check(Page page, String screen) {
        assertThat(findings(page)).as("axe-core's findings on " + screen).isEmpty();
        assertThat(page.evaluate("document.documentElement.scrollWidth"))
                .as("the width of " + screen)
                .isEqualTo(page.viewportSize().width);
    }

    static List<String> findings(Page page) {
        if (!(Boolean) page.evaluate("'axe' in window")) page.evaluate("() => {" + source() + "\n}");
        return ((List<?>) page.evaluate(RUN)).stream().map(String::valueOf).toList();
    }

    private static String source() {
        try (InputStream script = Objects.requireNonNull(Axe.class.getResourceAsStream("/axe.min.js"))) {
            return new String(script.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
