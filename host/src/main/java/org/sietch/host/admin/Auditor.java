package org.sietch.host.admin;

import java.util.function.Function;
import java.util.function.Supplier;
import java.util.logging.Logger;
import org.sietch.host.rooms.Problem;
import org.sietch.host.store.AuditLog;
import org.sietch.host.store.StoreException;

/** Records each use of a power: first that it was begun, and then how it ended. */
public record Auditor(AuditLog log, String client) {
    private static final Logger LOG = Logger.getLogger(Auditor.class.getName());
    private static final int LONGEST_TARGET = 200;

    public <T> T record(String action, String target, Supplier<T> act) {
        return record(action, target, act, result -> "done");
    }

    /** The outcome must name no token. */
    public <T> T record(String action, String target, Supplier<T> act, Function<T, String> outcome) {
        long entry = log.begin(client, action, target.substring(0, Math.min(target.length(), LONGEST_TARGET)));
        String ending = "failed";
        try {
            T result = act.get();
            ending = outcome.apply(result);
            return result;
        } catch (Problem refused) {
            ending = "refused: " + refused.detail();
            throw refused;
        } finally {
            finish(entry, ending);
        }
    }

    /** The act stands, so its reply, which may hold a new token, must still go out. */
    private void finish(long entry, String ending) {
        try {
            log.finish(entry, ending);
        } catch (StoreException e) {
            LOG.warning("Entry " + entry + " of the audit log ended with \"" + ending + "\", which cannot be stored");
        }
    }
}
