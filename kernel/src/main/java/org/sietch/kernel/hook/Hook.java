package org.sietch.kernel.hook;

/** One function that a power attached to a point, as the dispatcher sees it. */
public record Hook(Power power, Point point, Enum<?> stage, Role role, Object function) {
    /** How the function is called. */
    public enum Role {
        /** A modifier for the seats that wield the power. */
        MODIFIER,
        /** A modifier for every seat. */
        INFLUENCE,
        GUARD,
        REACTION,
        SOURCE
    }
}
