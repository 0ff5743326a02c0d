package org.sietch.host;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.sietch.host.bundles.Bundles;
import org.sietch.host.bundles.PluginFolder;
import org.sietch.host.bundles.Profiles;
import org.sietch.host.bundles.Shelf;
import org.sietch.host.http.Api;
import org.sietch.host.rooms.Lobby;
import org.sietch.host.rooms.Rooms;
import org.sietch.host.rooms.Services;
import org.sietch.host.rooms.Timing;
import org.sietch.host.store.DataFolder;
import org.sietch.host.store.Store;
import org.sietch.host.util.SetupException;
import org.sietch.host.util.Tokens;
import org.sietch.host.util.Watchdog;

/** A running server: its parts, started in order and stopped in reverse. */
public final class Server implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Server.class.getName());
    private static final String ADMIN_HASH = "admin-token-hash";

    private final Deque<AutoCloseable> parts = new ArrayDeque<>();
    private final @Nullable String newAdminToken;
    private final Api api;
    private final int port;

    /**
     * How to run.
     *
     * @param port 0 for any free one
     * @param knownProfiles a folder of profiles to list even while their bundles are absent
     * @param adminToken null to use the stored one, or to make one if there is none
     * @param renewAdminToken whether to replace the stored one
     */
    public record Options(
            String host,
            int port,
            Path data,
            Path plugins,
            Path knownProfiles,
            @Nullable String adminToken,
            boolean renewAdminToken,
            Timing timing) {}

    /** Returns once it is listening. Throws {@link SetupException}. */
    public Server(Options options) {
        try {
            DataFolder data = own(new DataFolder(options.data()));
            Store store = own(new Store(data.database()));
            Watchdog watchdog = own(new Watchdog(options.timing().patience()));
            Bundles bundles = own(new Bundles(data.cache().resolve("felix"), watchdog));
            Shelf shelf = new Shelf(bundles);
            own(new PluginFolder(options.plugins(), shelf)).watch();
            Profiles profiles = Profiles.knownFrom(options.knownProfiles());
            Services services = new Services(store, bundles, shelf, profiles, watchdog, options.timing());
            Rooms rooms = own(new Rooms(services));
            new Lobby(services).warmUp();

            Optional<String> known = Optional.ofNullable(options.adminToken())
                    .map(Tokens::hash)
                    .or(() -> options.renewAdminToken() ? Optional.empty() : store.setting(ADMIN_HASH));
            String fresh = Tokens.create();
            String adminHash = known.orElse(Tokens.hash(fresh));
            api = own(new Api(services, rooms, adminHash, data.cache().resolve("site")));
            port = api.listen(options.host(), options.port());
            // Only now, or a start that failed would keep a token that nobody was shown.
            if (known.isEmpty()) store.setSetting(ADMIN_HASH, adminHash);
            newAdminToken = known.isEmpty() ? fresh : null;
            rooms.open();
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    public int port() {
        return port;
    }

    /** The admin token, if this start made one. Only its hash is kept. */
    public Optional<String> newAdminToken() {
        return Optional.ofNullable(newAdminToken);
    }

    List<String> routes() {
        return api.routes();
    }

    private <T extends AutoCloseable> T own(T part) {
        parts.push(part);
        return part;
    }

    @Override
    public synchronized void close() {
        while (!parts.isEmpty()) {
            try {
                parts.pop().close();
            } catch (Exception e) {
                LOG.log(Level.WARNING, "A part of the server did not stop cleanly", e);
            }
        }
    }
}
