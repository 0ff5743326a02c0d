package org.sietch.host.store;

import java.sql.SQLException;

/** The database refused or failed. */
public final class StoreException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final boolean uncertain;

    StoreException(String message) {
        super(message);
        uncertain = false;
    }

    StoreException(SQLException cause) {
        this(cause, false);
    }

    private StoreException(SQLException cause, boolean uncertain) {
        super(cause.getMessage(), cause);
        this.uncertain = uncertain;
    }

    static StoreException duringCommit(SQLException cause) {
        return new StoreException(cause, true);
    }

    /** Whether the connection broke during a commit, which may have taken effect. Otherwise nothing changed. */
    public boolean uncertain() {
        return uncertain;
    }
}
