package org.sietch.testkit.check;

import org.jspecify.annotations.Nullable;
import org.sietch.kernel.engine.Fault;

/**
 * One thing wrong with a bundle.
 *
 * @param power the id of the power behind it, or null if it is in no power or none can be named
 * @param where a file and line, if known
 * @param fix what to change
 * @param command shows it again
 */
public record Finding(
        Fault fault, @Nullable String power, @Nullable String where, String problem, String fix, String command) {
    /** With the usual remedy for its sort of fault. */
    public static Finding of(
            Fault fault, @Nullable String power, @Nullable String where, String problem, String command) {
        return new Finding(fault, power, where, problem, remedy(fault), command);
    }

    private static String remedy(Fault fault) {
        return switch (fault) {
            case LEAK ->
                "Give the line or fact an Audience that may know the secret, and build forms from table.seenBy(seat)."
                        + " If the rule is meant to reveal it, call game.show or game.disclose first.";
            case HOLDER_ONLY_PAUSE ->
                "Decide whether to ask from public facts alone. Ask every seat that might respond, with"
                        + " game.window, and offer the action only to the one that can.";
            case LOST_PIECE ->
                "Take pieces and goods only from where they lie, with game.move or game.transfer, and move each"
                        + " one on before the game next waits. Create them only in rules.prepare.";
            case NONDETERMINISM ->
                "Keep what the rule remembers in a Fact that survives JSON, not in a field. Take chance from"
                        + " game.random, read no clock, and iterate over lists or sorted collections.";
            case DEAD_END ->
                "Give every awaited seat an action, as Action.orPass does. Offer one only if each of its fields has a"
                        + " choice, as Action.when does, and make every loop end.";
            case CLASHING_ID -> "Rename yours. Start each id and text key with your bundle's own id.";
            case MISSING_TEXT ->
                "Add the key to your properties file, and give the text an argument for each {N} in it.";
            case WRONG_API_VERSION -> "Build it again against this distribution: mvn clean verify -Dsietch.home=DIR.";
            case BAD_DATA -> "Change that line, and build again.";
            case BAD_BUNDLE ->
                "Compare it with a project from `sietch plugin new`. Its code may use only the kernel, the API and the JDK.";
            case BROKEN_RULE -> "Mend the code at that place. A scenario test that reaches it shows the whole trace.";
        };
    }

    String describe() {
        return fault.id() + (power == null ? "" : " in the power " + power) + (where == null ? "" : " (" + where + ")")
                + "\n  " + problem.replace("\n", "\n  ") + "\n  To mend it: " + fix + "\n  Repeat it with: " + command;
    }
}
