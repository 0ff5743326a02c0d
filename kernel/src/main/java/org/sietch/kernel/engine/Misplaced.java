package org.sietch.kernel.engine;

/** A rule looked for a piece or goods where they are not. */
final class Misplaced extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    Misplaced(String message) {
        super(message);
    }
}
