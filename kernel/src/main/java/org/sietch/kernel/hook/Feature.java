package org.sietch.kernel.hook;

/** Some rules of a faction or module. What it declares may serve many games at once. */
@FunctionalInterface
public interface Feature {
    void declare(Rules rules);

    static Feature of(Feature... parts) {
        return rules -> {
            for (Feature part : parts) part.declare(rules);
        };
    }
}
