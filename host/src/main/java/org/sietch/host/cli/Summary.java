package org.sietch.host.cli;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.sietch.testkit.sim.Report;
import org.sietch.testkit.sim.Share;

/** A simulation's report in plain text. */
final class Summary {
    private static final int MOST_WARNINGS = 10;

    private Summary() {}

    static void print(Report report, PrintWriter out) {
        line(
                out,
                "%d of %d games finished, in %.1f turns on average and %.1f CPU seconds of play",
                report.finished(),
                report.games(),
                report.meanTurns(),
                report.cpuSeconds());
        int unplayed = report.games() - report.finished() - report.failures().size();
        if (unplayed > 0) line(out, "%d were not played, because too many others were stuck", unplayed);
        line(out, "%d decisions, %d windows, %d battles", report.decisions(), report.windows(), report.battles());
        out.println("Wins by faction, of the games it played, with 95% intervals:");
        shares(report.factionShares(), report.winsByFaction(), out);
        out.println("Wins by level, of all winning seats:");
        shares(report.levelShares(), report.winsByLevel(), out);
        out.println("Games by the winners' level: " + counts(report.gamesByWinningLevel()));
        out.println("Games by ending: " + counts(report.gamesByEnding()));
        out.println("Last-turn defaults: " + percent(report.lastTurnDefaults()));
        report.answerTimes()
                .forEach((level, time) -> line(
                        out,
                        "Answers of %s outside windows: median %.3f ms, p99 %.2f ms, longest %.0f ms",
                        level,
                        time.medianMillis(),
                        time.p99Millis(),
                        time.longestMillis()));
        out.println("Powers used: " + report.powersUsed().size());
        if (!report.powersUnused().isEmpty()) out.println("Powers unused: " + String.join(", ", report.powersUnused()));
        if (!report.unmet().isEmpty()) out.println("Never met: " + String.join(", ", report.unmet()));
        out.println("Digest: " + report.digest());
        for (Report.Failure failure : report.failures()) {
            out.println();
            out.println("Game " + failure.game() + " failed: " + failure.message());
            failure.trace().forEach(frame -> out.println("    at " + frame));
            out.println("  Repeat it with: " + failure.command());
        }
    }

    /** Logs the games in which a bot failed. */
    static void warn(Report report, PrintWriter err) {
        report.fallbacks().stream()
                .limit(MOST_WARNINGS)
                .forEach(fallback -> line(
                        err,
                        "sietch: in game %d, random answers stood in for a bot's (%d). %s%n  Repeat it with: %s",
                        fallback.game(),
                        fallback.times(),
                        fallback.message(),
                        fallback.command()));
        if (report.fallbacks().size() > MOST_WARNINGS)
            line(
                    err,
                    "sietch: a bot failed in %d games in all",
                    report.fallbacks().size());
        err.flush();
    }

    static String percent(Share share) {
        return String.format(
                Locale.ROOT, "%.1f%% (%.1f to %.1f)", 100 * share.value(), 100 * share.low(), 100 * share.high());
    }

    private static void shares(Map<String, Share> shares, Map<String, Integer> wins, PrintWriter out) {
        int width = shares.keySet().stream().mapToInt(String::length).max().orElse(0);
        shares.forEach((id, share) -> line(
                out, "  %s %5d  %s", id + " ".repeat(width - id.length()), wins.getOrDefault(id, 0), percent(share)));
    }

    private static String counts(Map<String, Integer> counts) {
        return counts.entrySet().stream()
                .map(entry -> entry.getKey() + " " + entry.getValue())
                .collect(Collectors.joining(", "));
    }

    @SuppressWarnings("AnnotateFormatMethod") // the annotation is not on the class path
    private static void line(PrintWriter out, String format, Object... args) {
        out.println(String.format(Locale.ROOT, format, args));
    }
}
