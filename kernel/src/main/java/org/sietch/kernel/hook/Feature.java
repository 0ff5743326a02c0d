package org.sietch.kernel.hook;

/** Some rules of a faction or module. It is asked to declare them anew for each game that uses it. */
@FunctionalInterface
public interface Feature {
    void declare(Rules rules);

    static Feature of(Feature... parts) {
        return rules -> {
            for (Feature part : parts) part.declare(rules);
        };
    }
}
