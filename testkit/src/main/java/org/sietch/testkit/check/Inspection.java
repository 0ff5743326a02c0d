package org.sietch.testkit.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.engine.Fault;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Manifest;
import org.sietch.kernel.engine.Texts;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.plugin.Spelling;
import org.sietch.kernel.prompt.WindowKind;

/** The faults that show without a game: ids and texts that another bundle has too, and names that are missing. */
final class Inspection {
    private static final Pattern RULE = Pattern.compile("(?m)^\\s*[-*+] +\\*\\*([A-Z][A-Z0-9]*-\\d+)\\*\\*");
    private static final Pattern LINK = Pattern.compile("\\[([A-Z][A-Z0-9]*-\\d+)]");

    /** A key further than this from the wanted one is no misspelling of it. */
    private static final int TYPO = 3;

    private final Manifest bundle;
    private final Declarations own;
    private final Library library;
    private final String command;
    private final List<Finding> findings = new ArrayList<>();

    Inspection(Manifest bundle, Declarations own, Library library, String command) {
        this.bundle = bundle;
        this.own = own;
        this.library = library;
        this.command = command;
    }

    List<Finding> findings() {
        for (Manifest other : library.bundles()) {
            if (!other.equals(bundle)) compareWith(other);
        }
        compareTexts("the kernel", Texts.builtIn(), Set.of());
        requireNames();
        requireRules();
        findings.addAll(new CardInspection(bundle, own, library, command).findings());
        return findings;
    }

    /** Points at a key of the bundle that looks like a misspelling of a missing one. */
    static String misspelling(Manifest bundle, String key) {
        return Spelling.nearest(key, bundle.texts().keySet())
                .filter(near -> !near.equals(key) && Spelling.distance(key, near) <= TYPO)
                .flatMap(bundle::source)
                .map(near -> " The nearest is \"" + near.key() + "\" in " + near.file() + ", line " + near.line() + ".")
                .orElse("");
    }

    private void compareWith(Manifest other) {
        Declarations theirs = new Declarations(other, library);
        // What clashes, or is shared on purpose, has its texts in both bundles.
        Set<String> common = new HashSet<>();
        for (Declarations.Entry entry : own.entries()) {
            theirs.find(entry.kind(), entry.id()).ifPresent(rival -> {
                common.add(entry.id());
                if (entry.shared() != null && entry.shared().equals(rival.shared())) return;
                clash(
                        entry.kind().equals(Declarations.POWER) ? entry.id() : null,
                        entry.where(),
                        entry.kind() + " " + entry.id(),
                        other.name());
            });
        }
        compareTexts(other.name(), other.texts(), common);
        for (String page : bundle.reference().keySet()) {
            if (other.reference().containsKey(page)) clash(null, null, "reference page " + page, other.name());
        }
        Set<String> theirRules = rulesOf(other);
        rulesOf(bundle).stream()
                .filter(theirRules::contains)
                .forEach(rule -> clash(null, null, "rule " + rule, other.name()));
    }

    /** The same words under the same key do no harm, and let a bundle do without the other. */
    private void compareTexts(String other, Map<String, String> theirs, Set<String> common) {
        new TreeMap<>(bundle.texts()).forEach((key, words) -> {
            if (words.equals(theirs.getOrDefault(key, words)) || common.contains(key.substring(key.indexOf('.') + 1)))
                return;
            report(
                    Fault.CLASHING_ID,
                    null,
                    lineOf(key),
                    "The text " + key + " reads \"" + words + "\" here, and \"" + theirs.get(key) + "\" in " + other
                            + ".");
        });
    }

    private void requireNames() {
        for (Power power : own.powers()) {
            if (power.rule().isPresent()) requireText("power." + power.id(), power.id());
        }
        bundle.factions().keySet().forEach(id -> requireText("faction." + id, null));
        bundle.modules().keySet().forEach(id -> requireText("module." + id, null));
        for (Declarations.Entry entry : own.entries()) {
            if (entry.kind().equals(WindowKind.ALL.toString())) requireText("window." + entry.id(), null);
        }
    }

    private void requireText(String key, @Nullable String power) {
        if (library.bundles().stream().anyMatch(each -> each.texts().containsKey(key))) return;
        report(
                Fault.MISSING_TEXT,
                power,
                declarationOf(power),
                "The text " + key + " is missing." + misspelling(bundle, key));
    }

    private void requireRules() {
        Set<String> known = new HashSet<>();
        library.bundles().forEach(each -> known.addAll(rulesOf(each)));
        for (Power power : own.powers())
            power.rule().ifPresent(rule -> requireRule(rule, known, power.id(), declarationOf(power.id())));
        own.rulesCited().forEach(rule -> requireRule(rule, known, null, "its data"));
        new TreeMap<>(bundle.texts())
                .forEach((key, words) -> LINK.matcher(words)
                        .results()
                        .forEach(link -> requireRule(link.group(1), known, null, lineOf(key))));
    }

    private void requireRule(String rule, Set<String> known, @Nullable String power, @Nullable String where) {
        if (known.contains(rule)) return;
        findings.add(new Finding(
                Fault.MISSING_TEXT,
                power,
                where,
                "No reference page has the rule " + rule + "." + Spelling.hint(rule, rulesOf(bundle)),
                "Add a list item to your reference page that starts with **" + rule + "**.",
                command));
    }

    private static Set<String> rulesOf(Manifest bundle) {
        return bundle.reference().values().stream()
                .flatMap(page -> RULE.matcher(page).results())
                .map(rule -> rule.group(1))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private @Nullable String declarationOf(@Nullable String power) {
        return power == null
                ? null
                : own.find(Declarations.POWER, power).orElseThrow().where();
    }

    private @Nullable String lineOf(String key) {
        return bundle.source(key)
                .map(entry -> entry.file() + ":" + entry.line())
                .orElse(null);
    }

    private void clash(@Nullable String power, @Nullable String where, String thing, String other) {
        report(
                Fault.CLASHING_ID,
                power,
                where,
                "The " + thing + " is declared by both " + other + " and " + bundle.name() + ".");
    }

    private void report(Fault fault, @Nullable String power, @Nullable String where, String problem) {
        findings.add(Finding.of(fault, power, where, problem, command));
    }
}
