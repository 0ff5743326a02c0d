package org.sietch.host.bundles;

import org.sietch.host.util.Json;

/** A jar cannot be used. The message says why, in words for an admin. */
public final class BadBundle extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadBundle(String message) {
        super(Json.tidy(message));
    }
}
