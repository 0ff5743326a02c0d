package org.sietch.testkit.check;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sietch.kernel.engine.Manifest;
import org.sietch.testkit.sim.Report;

/** Turns a failed game into a finding about one of a bundle's powers. */
final class Culprits {
    private static final Pattern MISSING = Pattern.compile("The text (\\S+).* is missing");
    private static final Pattern FRAME = Pattern.compile("([\\w.$]+)\\.[\\w$<>]+\\((.*)\\)$");

    private final Manifest bundle;
    private final List<Declarations.Entry> powers;

    Culprits(Manifest bundle, Declarations own) {
        this.bundle = bundle;
        powers = own.entries().stream()
                .filter(entry -> entry.kind().equals(Declarations.POWER))
                .toList();
    }

    Finding explain(Report.Failure failure, String command) {
        Optional<String> key = MISSING.matcher(failure.message())
                .results()
                .map(match -> match.group(1))
                .findFirst();
        List<MatchResult> frames = failure.trace().stream()
                .flatMap(frame -> FRAME.matcher(frame).results())
                .filter(frame -> powers.stream()
                        .anyMatch(power -> power.source().getName().equals(frame.group(1))))
                .toList();
        // A query's modifier leaves no deed, but it shows in the trace, and the keys it uses show in its class.
        Optional<Declarations.Entry> culprit = failure.suspects().stream()
                .flatMap(id -> powers.stream().filter(power -> power.id().equals(id)))
                .findFirst()
                .or(() -> frames.stream().findFirst().flatMap(this::declaredBefore))
                .or(() -> key.flatMap(wanted -> powers.stream()
                        .filter(power -> mentions(power.source(), wanted))
                        .findFirst()));
        String problem = failure.message()
                + key.map(wanted -> "." + Inspection.misspelling(bundle, wanted))
                        .orElse("");
        if (culprit.isEmpty()) problem += "\n" + unnamed(failure);
        String where = frames.stream()
                .map(frame -> frame.group(2))
                .findFirst()
                .or(() -> culprit.map(Declarations.Entry::where))
                .orElse(null);
        return Finding.of(failure.fault(), culprit.map(Declarations.Entry::id).orElse(null), where, problem, command);
    }

    /** Of the powers in a frame's class, the last that is declared above that line, or else the first. */
    private Optional<Declarations.Entry> declaredBefore(MatchResult frame) {
        List<Declarations.Entry> inClass = powers.stream()
                .filter(power -> power.source().getName().equals(frame.group(1)))
                .toList();
        return inClass.stream()
                .filter(power -> lineOf(power.where()) <= lineOf(frame.group(2)))
                .max(Comparator.comparingInt(power -> lineOf(power.where())))
                .or(() -> inClass.stream().findFirst());
    }

    private String unnamed(Report.Failure failure) {
        String others = failure.suspects().isEmpty()
                ? ""
                : " Other bundles' powers were at work: " + String.join(", ", failure.suspects()) + ".";
        return "No deed of this bundle stands out, so look at its queries and its data." + others
                + failure.trace().stream().map(frame -> "\n  at " + frame).collect(Collectors.joining());
    }

    private static int lineOf(String where) {
        return where.matches(".*:\\d+") ? Integer.parseInt(where.substring(where.lastIndexOf(':') + 1)) : 0;
    }

    private static boolean mentions(Class<?> type, String constant) {
        try (InputStream code = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            return code != null && new String(code.readAllBytes(), StandardCharsets.ISO_8859_1).contains(constant);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
