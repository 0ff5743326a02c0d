package org.sietch.host.store;

import java.sql.SQLException;

/** The database refused or failed. The transaction was rolled back. */
public final class StoreException extends RuntimeException {
    private static final long serialVersionUID = 1;

    StoreException(String message) {
        super(message);
    }

    StoreException(SQLException cause) {
        super(cause.getMessage(), cause);
    }
}
