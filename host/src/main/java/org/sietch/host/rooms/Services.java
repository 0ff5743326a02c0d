package org.sietch.host.rooms;

import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.function.Supplier;
import org.sietch.host.bundles.BadBundle;
import org.sietch.host.bundles.Bundles;
import org.sietch.host.bundles.Lease;
import org.sietch.host.bundles.Profiles;
import org.sietch.host.bundles.Shelf;
import org.sietch.host.store.Overtaken;
import org.sietch.host.store.Store;
import org.sietch.host.store.StoreException;
import org.sietch.host.util.Watchdog;
import org.sietch.host.webhook.Webhooks;
import org.sietch.kernel.engine.GameFailure;

/** What every room shares. */
public record Services(
        Store store,
        Bundles bundles,
        Shelf shelf,
        Profiles profiles,
        Watchdog watchdog,
        Timing timing,
        Webhooks webhooks,
        MeterRegistry meters) {
    /** Runs code that calls rules. It throws only a {@link Problem}, a {@link GameFailure}, or what the store threw. */
    <T> T guarded(Supplier<T> rules) {
        return watchdog.call(() -> {
            try {
                return rules.get();
            } catch (Problem | GameFailure | Overtaken | StoreException e) {
                throw e;
            } catch (RuntimeException e) {
                throw Watchdog.failure(e);
            }
        });
    }

    /** Those of these jars that are not running come from the store. */
    Lease lease(List<String> hashes) {
        try {
            return bundles.lease(hashes, store.jars()::jar);
        } catch (BadBundle bad) {
            throw new GameFailure("The game's jars cannot be loaded. " + bad.getMessage());
        }
    }
}
