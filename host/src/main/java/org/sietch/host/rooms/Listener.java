package org.sietch.host.rooms;

/** One live connection to a room. Its methods must not block. */
public interface Listener {
    void send(String json);

    /** Its token is no longer good. */
    void dismiss(Problem why);
}
