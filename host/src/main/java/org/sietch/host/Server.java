package org.sietch.host;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.sietch.host.admin.AdminToken;
import org.sietch.host.admin.BundleDesk;
import org.sietch.host.bundles.Bundles;
import org.sietch.host.bundles.PluginFolder;
import org.sietch.host.bundles.Profiles;
import org.sietch.host.bundles.Shelf;
import org.sietch.host.http.Api;
import org.sietch.host.http.Limits;
import org.sietch.host.http.Metrics;
import org.sietch.host.rooms.Lobby;
import org.sietch.host.rooms.Rooms;
import org.sietch.host.rooms.Services;
import org.sietch.host.rooms.Timing;
import org.sietch.host.store.DataFolder;
import org.sietch.host.store.Store;
import org.sietch.host.store.StoreException;
import org.sietch.host.util.SetupException;
import org.sietch.host.util.Watchdog;
import org.sietch.host.webhook.Webhooks;

/** A running server: its parts, started in order and stopped in reverse. */
public final class Server implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Server.class.getName());

    private final Deque<AutoCloseable> parts = new ArrayDeque<>();
    private final @Nullable String newAdminToken;
    private final Rooms rooms;
    private final Api api;
    private final int port;

    /**
     * How to run.
     *
     * @param port 0 for any free one
     * @param database the URL of a PostgreSQL database, or null for SQLite in the data folder
     * @param knownProfiles a folder of profiles to list even while their bundles are absent
     * @param adminToken null to use the stored one, or to make one if there is none
     * @param renewAdminToken whether to replace the stored one
     */
    public record Options(
            String host,
            int port,
            Path data,
            @Nullable String database,
            Path plugins,
            Path knownProfiles,
            @Nullable String adminToken,
            boolean renewAdminToken,
            Timing timing,
            Limits limits) {}

    /** Returns once it is listening. Throws {@link SetupException}. */
    public Server(Options options) {
        try {
            DataFolder data = own(new DataFolder(options.data()));
            Store store = own(data.open(options.database()));
            Watchdog watchdog = own(new Watchdog(options.timing().patience()));
            Bundles bundles = own(new Bundles(data.cache().resolve("felix"), watchdog));
            Shelf shelf = new Shelf(bundles);
            own(new PluginFolder(options.plugins(), shelf)).watch();
            BundleDesk desk = new BundleDesk(store.jars(), shelf);
            desk.sync();
            Metrics metrics = own(new Metrics());
            Services services = new Services(
                    store,
                    bundles,
                    shelf,
                    Profiles.knownFrom(options.knownProfiles()),
                    watchdog,
                    options.timing(),
                    own(new Webhooks(options.limits().webhookHosts())),
                    metrics.registry());
            rooms = own(new Rooms(services));
            new Lobby(services).warmUp();

            AdminToken admin = new AdminToken(store.settings(), options.adminToken());
            api = own(new Api(
                    services,
                    rooms,
                    desk,
                    admin,
                    metrics,
                    options.limits(),
                    data.cache().resolve("site")));
            port = api.listen(options.host(), options.port());
            // Only now, or a start that failed would keep a token that nobody was shown.
            newAdminToken = admin.issue(options.renewAdminToken()).orElse(null);
            store.follow(new Peers(rooms, desk, admin));
            rooms.open();
        } catch (StoreException e) {
            close();
            throw new SetupException("The database cannot be used: " + e.getMessage(), e);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private record Peers(Rooms rooms, BundleDesk desk, AdminToken admin) implements Store.Follower {
        @Override
        public void roomChanged(String id) {
            rooms.changed(id);
        }

        @Override
        public void sharedChanged() {
            admin.sync();
            desk.sync();
            rooms.previewsChanged();
        }

        @Override
        public void catchUp() {
            rooms.allChanged();
            sharedChanged();
        }
    }

    public int port() {
        return port;
    }

    /** The admin token, if this start made one. Only its hash is kept. */
    public Optional<String> newAdminToken() {
        return Optional.ofNullable(newAdminToken);
    }

    Rooms rooms() {
        return rooms;
    }

    List<String> routes() {
        return api.routes();
    }

    private <T extends AutoCloseable> T own(T part) {
        parts.push(part);
        return part;
    }

    /** Requests that are under way get their replies first. */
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
