package org.sietch.host.cli;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import org.sietch.testkit.sim.Plan;
import org.sietch.testkit.sim.Report;
import org.sietch.testkit.sim.Share;

/** A simulation's report as one HTML page. Each chart is a table with bars, so it needs no script and reads aloud. */
final class ReportPage {
    private static final String HEAD = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <style>
            :root { color-scheme: light dark; --paper: #fbf7ef; --ink: #2a2118; --soft: #6b5d4d; --bar: #d99a4e; --track: #efe6d6 }
            @media (prefers-color-scheme: dark) {
              :root { --paper: #1d1813; --ink: #f1e7d6; --soft: #b3a48f; --bar: #a8692a; --track: #2c251d }
            }
            body { max-width: 58rem; margin: 2rem auto; padding: 0 1rem; background: var(--paper); color: var(--ink);
              font: 16px/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
            h2 { margin: 2.2rem 0 0.2rem }
            p { margin: 0.3rem 0 0.8rem; color: var(--soft) }
            table { width: 100%; border-collapse: collapse; table-layout: fixed; font-variant-numeric: tabular-nums }
            th, td { padding: 0.15rem 0.6rem 0.15rem 0; font-weight: normal; text-align: left }
            th { width: 28% }
            td:last-child { width: 28%; color: var(--soft) }
            .track { position: relative; height: 1.1rem; background: var(--track) }
            .track > * { position: absolute; box-sizing: border-box }
            .bar { height: 100%; background: var(--bar) }
            .range { top: 25%; height: 50%; border: solid var(--ink); border-width: 0 2px;
              background: linear-gradient(var(--ink), var(--ink)) center / 100% 2px no-repeat }
            .even { top: -0.15rem; bottom: -0.15rem; border-left: 1px dashed var(--soft) }
            </style>
            """;

    private static final Map<String, String> ENDINGS = Map.of(
            "strongholds", "Enough strongholds",
            "usurp", "Another side's win, taken over",
            "special", "Last turn: a faction's own condition",
            "default", "Last turn: the default winner",
            "fallback", "Last turn: the default winner's stand-in",
            "most-strongholds", "Last turn: the most strongholds");

    private final StringBuilder html = new StringBuilder(HEAD);
    private final Report report;

    private ReportPage(Report report) {
        this.report = report;
    }

    /** @param names the factions' names, by id */
    static String of(Plan plan, Report report, Map<String, String> names) {
        ReportPage page = new ReportPage(report);
        page.heading(plan);
        page.factions(names);
        if (report.levelShares().size() > 1) page.levels(plan.bots());
        page.lengths();
        page.powers();
        return page.html.toString();
    }

    private void heading(Plan plan) {
        element("title", "Sietch simulation of " + plan.profile());
        element("h1", "Simulation of " + plan.profile());
        element(
                "p",
                report.finished() + " of " + report.games() + " games finished. Rules: "
                        + plan.rules().name().toLowerCase(Locale.ROOT) + ". Seats: " + plan.seats()
                        + ". Modules added: "
                        + (plan.modules().isEmpty() ? "none" : String.join(", ", plan.modules())) + ". Bots: "
                        + String.join(", ", plan.bots()) + ". Seed: " + plan.seed() + ". Digest: " + report.digest()
                        + ".");
        if (!report.fallbacks().isEmpty())
            element(
                    "p",
                    "Games in which random answers stood in for a bot that failed: "
                            + report.fallbacks().size() + ".");
    }

    private void factions(Map<String, String> names) {
        section(
                "Wins by faction",
                "The share of its games that each faction won, alone or with an ally, and the 95% confidence interval."
                        + " The dashed line is the average. An interval that misses it points to an imbalance,"
                        + " at least as these bots play, but one in twenty misses by chance.");
        double even = (double) sum(report.winsByFaction()) / Math.max(1, sum(report.gamesByFaction()));
        shares(report.factionShares(), names, faction -> even);
    }

    private void levels(List<String> dealt) {
        section("Wins by level", "The share of all winning seats. The dashed line is the level's share of the seats.");
        shares(report.levelShares(), Map.of(), level -> (double) Collections.frequency(dealt, level) / dealt.size());
    }

    private void lengths() {
        section("Game length", String.format(Locale.ROOT, "Games last %.1f turns on average.", report.meanTurns()));
        Map<String, Integer> turns = new LinkedHashMap<>();
        int last = report.gamesByTurns().isEmpty() ? 0 : report.gamesByTurns().lastKey();
        for (int turn = 1; turn <= last; turn++)
            turns.put("Turn " + turn, report.gamesByTurns().getOrDefault(turn, 0));
        counts(turns, String::valueOf);
        section("Endings", "Last-turn defaults: " + Summary.percent(report.lastTurnDefaults()) + ".");
        Map<String, Integer> endings = new LinkedHashMap<>();
        report.gamesByEnding().forEach((rank, games) -> endings.put(ENDINGS.getOrDefault(rank, rank), games));
        counts(descending(endings), String::valueOf);
    }

    private void powers() {
        section("Use of powers", "How often each power took effect, and that number over all finished games.");
        counts(
                descending(report.powersUsed()),
                uses -> String.format(Locale.ROOT, "%d (%.2f a game)", uses, (double) uses / report.finished()));
        if (!report.powersUnused().isEmpty())
            element("p", "In play and never used: " + String.join(", ", report.powersUnused()) + ".");
    }

    private void shares(Map<String, Share> shares, Map<String, String> names, ToDoubleFunction<String> even) {
        double scale = shares.entrySet().stream()
                .mapToDouble(entry -> Math.max(entry.getValue().high(), even.applyAsDouble(entry.getKey())))
                .max()
                .orElse(1);
        html.append("<table>\n");
        shares.entrySet().stream()
                .sorted(Comparator.comparingDouble(entry -> -entry.getValue().value()))
                .forEach(entry -> {
                    Share share = entry.getValue();
                    String marks = mark("bar", 0, share.value() / scale)
                            + mark("even", even.applyAsDouble(entry.getKey()) / scale, 0)
                            + mark("range", share.low() / scale, (share.high() - share.low()) / scale);
                    row(names.getOrDefault(entry.getKey(), entry.getKey()), marks, Summary.percent(share));
                });
        html.append("</table>\n");
    }

    private void counts(Map<String, Integer> counts, IntFunction<String> words) {
        double scale = counts.values().stream().reduce(1, Math::max);
        html.append("<table>\n");
        counts.forEach((label, count) -> row(label, mark("bar", 0, count / scale), words.apply(count)));
        html.append("</table>\n");
    }

    private void row(String label, String marks, String figure) {
        html.append("<tr><th scope=\"row\">" + escaped(label) + "</th><td><div class=\"track\">" + marks
                + "</div></td><td>" + escaped(figure) + "</td></tr>\n");
    }

    private void section(String title, String explanation) {
        element("h2", title);
        element("p", explanation);
    }

    private void element(String tag, String text) {
        html.append("<" + tag + ">" + escaped(text) + "</" + tag + ">\n");
    }

    private static String mark(String kind, double left, double width) {
        return String.format(
                Locale.ROOT,
                "<div class=\"%s\" style=\"left:%.2f%%;width:%.2f%%\"></div>",
                kind,
                100 * left,
                100 * width);
    }

    private static Map<String, Integer> descending(Map<String, Integer> counts) {
        Map<String, Integer> sorted = new LinkedHashMap<>();
        counts.entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> -entry.getValue()))
                .forEach(entry -> sorted.put(entry.getKey(), entry.getValue()));
        return sorted;
    }

    private static int sum(Map<String, Integer> counts) {
        return counts.values().stream().mapToInt(Integer::intValue).sum();
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
