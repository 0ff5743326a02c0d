package org.sietch.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.sietch.testkit.sim.Plan;
import org.sietch.testkit.sim.Report;
import org.sietch.testkit.sim.Share;

class ReportPageTest {
    private static final String MARKUP = "<img src=x>";

    private static <K, V> SortedMap<K, V> one(K key, V value) {
        return new TreeMap<>(Map.of(key, value));
    }

    private static String page(int finished) {
        Report report = new Report(
                4,
                finished,
                List.of(),
                List.of(),
                0,
                0,
                0,
                0,
                3,
                one("salt", 1),
                one("easy", 1),
                one("salt", 4),
                one("salt", Share.counted(1, 4)),
                new TreeMap<>(Map.of("easy", new Share(0.5, 0, 1), "expert", new Share(0.5, 0, 1))),
                one("easy", 1),
                one("strongholds", 4),
                one(3, 4),
                Share.counted(0, 4),
                new TreeMap<>(),
                one("used" + MARKUP, 6),
                List.of("idle" + MARKUP),
                List.of(),
                "digest");
        return ReportPage.of(
                Plan.of("profile" + MARKUP)
                        .bots(List.of("expert", "easy", "easy", "easy", "easy"))
                        .build(),
                report,
                Map.of("salt", "Salt & " + MARKUP));
    }

    @Test
    void itChartsWinsLengthAndPowers() {
        assertThat(page(4))
                .contains("25.0% (4.6 to 69.9)", "Turn 3", "Enough strongholds", "6 (1.50 a game)", "width:100.00%");
    }

    @Test
    void aLevelIsMeasuredAgainstItsShareOfTheSeats() {
        assertThat(page(4))
                .containsSubsequence(
                        ">easy<", "\"even\" style=\"left:80.00%", ">expert<", "\"even\" style=\"left:20.00%");
    }

    @Test
    void aModdersNamesStayTextAndNothingIsLoaded() {
        assertThat(page(4))
                .contains("Salt &amp; &lt;img src=x&gt;", "used&lt;img", "idle&lt;img", "profile&lt;img")
                .doesNotContain("<img", "<script", "<link", "url(", "href");
    }

    @Test
    void theProgressBarRedrawsOneLineAndWipesIt() {
        ByteArrayOutputStream terminal = new ByteArrayOutputStream();
        try (ProgressBar bar = new ProgressBar(new PrintStream(terminal, true, StandardCharsets.UTF_8), 10)) {
            bar.show(0);
            bar.show(5);
        }

        assertThat(terminal.toString(StandardCharsets.UTF_8))
                .contains("\r[" + "#".repeat(15) + "-".repeat(15) + "] 5 of 10 games")
                .doesNotContain("\n")
                .endsWith(" \r");
    }
}
