package org.sietch.host.bundles;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sietch.host.util.Json;
import org.sietch.kernel.engine.Fault;
import org.sietch.kernel.plugin.BadData;

/** A jar cannot be used. The message says why, in words for an admin. */
public final class BadBundle extends RuntimeException {
    private static final long serialVersionUID = 1;

    private static final Pattern RANGE = Pattern.compile("\\(version>=([\\d.]+)\\)(?:\\(!\\(version>=([\\d.]+)\\))?");

    private final Fault fault;

    public BadBundle(String message) {
        this(Fault.BAD_BUNDLE, message);
    }

    BadBundle(Fault fault, String message) {
        super(Json.tidy(message));
        this.fault = fault;
    }

    /** For whatever a bundle threw while it described itself. */
    static BadBundle of(Throwable thrown) {
        if (thrown instanceof BadBundle bad) return bad;
        if (thrown instanceof BadData) return new BadBundle(Fault.BAD_DATA, String.valueOf(thrown.getMessage()));
        boolean otherApi = thrown instanceof IncompatibleClassChangeError;
        return new BadBundle(otherApi ? Fault.WRONG_API_VERSION : Fault.BAD_BUNDLE, "Its code threw " + thrown);
    }

    /** For an import that the framework could not meet, and explained with an OSGi filter. */
    static BadBundle lacking(String name, String explanation) {
        String problem =
                "It needs the package " + name + ", which this server does not offer in a version that it accepts.";
        Optional<String> offered = SharedPackages.clauses().stream()
                .filter(clause -> clause.startsWith(name + ";"))
                .map(clause -> clause.replaceFirst(".*version=\"?([\\d.]+).*", "$1"))
                .findFirst();
        Matcher range = RANGE.matcher(explanation);
        if (offered.isPresent() && range.find()) {
            problem += " It accepts " + range.group(1)
                    + (range.group(2) == null ? " or later" : " to below " + range.group(2)) + ", and this server has "
                    + offered.get() + ".";
        }
        boolean ofTheApi = offered.isPresent() || name.startsWith("org.sietch.api");
        return new BadBundle(ofTheApi ? Fault.WRONG_API_VERSION : Fault.BAD_BUNDLE, problem);
    }

    public Fault fault() {
        return fault;
    }
}
