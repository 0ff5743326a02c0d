package org.sietch.host.store;

/** Another writer changed a room first. Nothing was written, and the room must be read again. */
public final class Overtaken extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Overtaken() {
        super("Another writer changed the room", null, false, false);
    }
}
