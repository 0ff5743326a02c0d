package org.sietch.testkit.audit;

/** Unwinds a game that was played on the side, once there is nothing more to compare. */
final class Finished extends RuntimeException {
    private static final long serialVersionUID = 1;

    Finished() {
        super(null, null, false, false);
    }
}
