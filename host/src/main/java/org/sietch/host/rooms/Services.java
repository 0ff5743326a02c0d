package org.sietch.host.rooms;

import java.util.function.Supplier;
import org.sietch.host.bundles.Bundles;
import org.sietch.host.bundles.Profiles;
import org.sietch.host.bundles.Shelf;
import org.sietch.host.store.Store;
import org.sietch.host.util.Watchdog;
import org.sietch.kernel.engine.GameFailure;

/** What every room shares. */
public record Services(Store store, Bundles bundles, Shelf shelf, Profiles profiles, Watchdog watchdog, Timing timing) {

    /** Runs code that calls rules. It throws only a {@link Problem} or a {@link GameFailure}. */
    <T> T guarded(Supplier<T> rules) {
        return watchdog.call(() -> {
            try {
                return rules.get();
            } catch (Problem | GameFailure e) {
                throw e;
            } catch (RuntimeException e) {
                throw Watchdog.failure(e);
            }
        });
    }
}
