package org.sietch.testkit.check;

import java.util.List;

/**
 * What {@code sietch plugin check --json} prints.
 *
 * @param bundle its name, or the jar's if it could not be loaded
 * @param games how many were played
 * @param powersUnused its powers that took effect in no finished game, and so may have escaped the audit
 */
public record Verdict(String bundle, boolean passed, int games, List<Finding> findings, List<String> powersUnused) {
    public static Verdict of(String bundle, int games, List<Finding> findings, List<String> powersUnused) {
        return new Verdict(bundle, findings.isEmpty(), games, List.copyOf(findings), List.copyOf(powersUnused));
    }

    /** In words, for a person. */
    public String describe() {
        StringBuilder words = new StringBuilder();
        findings.forEach(finding -> words.append(finding.describe()).append("\n\n"));
        words.append(bundle).append(passed ? " passed" : " failed");
        words.append(
                games == 0
                        ? " before any game was played."
                        : " in " + games + (games == 1 ? " audited game." : " audited games."));
        if (passed && !powersUnused.isEmpty())
            words.append("\nNo game counted a use of ")
                    .append(String.join(", ", powersUnused))
                    .append(". Cover these with scenarios, or play more games.");
        return words.toString();
    }
}
