package org.sietch.kernel.hook;

import java.util.Arrays;

/** Some rules of a faction or module. It is asked to declare them anew for each game that uses it. */
@FunctionalInterface
public interface Feature {
    void declare(Rules rules);

    static Feature of(Feature... parts) {
        return rules -> Arrays.stream(parts).forEach(part -> part.declare(rules));
    }
}
