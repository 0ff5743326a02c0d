package org.sietch.host.kit;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import org.sietch.host.util.SetupException;

/** A new bundle's id, and the names that follow from it. Throws {@link SetupException} for an id that cannot serve. */
public record ProjectName(String id) {
    private static final int LONGEST = 40;
    private static final String KEYWORDS =
            "abstract|assert|boolean|break|byte|case|catch|char|class|const|continue|default|do|double|else|enum"
                    + "|extends|false|final|finally|float|for|goto|if|implements|import|instanceof|int|interface|long|native|new|null"
                    + "|package|private|protected|public|return|short|static|strictfp|super|switch|synchronized|this|throw|throws"
                    + "|transient|true|try|void|volatile|while";

    public ProjectName {
        if (!id.matches("[a-z][a-z0-9]*(-[a-z0-9]+)*") || id.length() > LONGEST) {
            throw new SetupException(
                    "\"" + id + "\" cannot be an id. Start with a letter, and use up to " + LONGEST
                            + " of a to z, digits and single hyphens, as in salt-traders. The name that players see is set later.");
        }
        if (id.startsWith("plugin-"))
            throw new SetupException("Leave out \"plugin-\": the bundle's name gets it anyway.");
        if (id.equals("all") || id.equals("random") || id.equals("none"))
            throw new SetupException("\"" + id + "\" cannot be an id, since options and forms give it a meaning.");
    }

    String bundle() {
        return "plugin-" + id;
    }

    String title() {
        return Arrays.stream(id.split("-"))
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(Collectors.joining(" "));
    }

    String className() {
        return title().replace(" ", "");
    }

    String packageName() {
        String name = id.replace("-", "");
        return "mods." + name + (name.matches(KEYWORDS) ? "_" : "");
    }

    /** What the ids of its rules start with. */
    String rulePrefix() {
        return className().toUpperCase(Locale.ROOT);
    }
}
