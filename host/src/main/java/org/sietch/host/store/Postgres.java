package org.sietch.host.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.sql.DataSource;
import org.postgresql.ds.PGSimpleDataSource;
import org.sietch.host.util.SetupException;

/** A PostgreSQL database that several servers share. */
final class Postgres implements Database {
    private static final int FIRST_FORMAT = 2;
    private static final int CONNECTIONS = 10;
    private static final int CONNECT_SECONDS = 3;
    private static final int SILENCE_SECONDS = 30;
    private static final int ABANDONED_SECONDS = 10;
    /** Any number that servers agree on, so that one migrates at a time. */
    private static final long MIGRATION_LOCK = 0x5137c4;

    // The pool warns of every broken connection, and the driver would log a URL that it cannot parse, password and all.
    private static final List<Logger> NOISY =
            List.of(Logger.getLogger("com.zaxxer.hikari"), Logger.getLogger("org.postgresql"));

    private final String name;
    private final DataSource direct;
    private final HikariDataSource pool;
    private final Notifications notifications;
    private volatile int format = FORMAT;

    Postgres(String url) {
        NOISY.forEach(log -> log.setLevel(Level.SEVERE));
        name = url.replaceFirst("[?;].*", "").replaceFirst("//.*@", "//");
        direct = source(url);
        notifications = new Notifications(direct);
        HikariConfig config = new HikariConfig();
        config.setDataSource(direct);
        config.setMaximumPoolSize(CONNECTIONS);
        config.setConnectionTimeout(CONNECT_SECONDS * 1000L);
        config.setValidationTimeout(1000);
        // A machine that dies in a transaction closes no connection, and would keep its room locked for hours.
        config.setConnectionInitSql("SET idle_in_transaction_session_timeout = '" + ABANDONED_SECONDS + "s'");
        try {
            pool = new HikariDataSource(config);
        } catch (HikariPool.PoolInitializationException e) {
            throw unusable(Objects.requireNonNullElse(e.getCause(), e));
        }
        try {
            change(this::prepare);
        } catch (StoreException | SetupException e) {
            close();
            throw e instanceof SetupException ? e : unusable(e);
        }
    }

    private static DataSource source(String url) {
        PGSimpleDataSource source = new PGSimpleDataSource();
        try {
            source.setUrl(url);
        } catch (IllegalArgumentException quotesTheUrl) {
            throw new SetupException(
                    "The database must be a URL like jdbc:postgresql://HOST/NAME?user=USER&password=SECRET");
        }
        source.setConnectTimeout(CONNECT_SECONDS);
        source.setSocketTimeout(SILENCE_SECONDS);
        source.setTcpKeepAlive(true);
        source.setApplicationName("sietch");
        // An error's detail can quote a whole row, with the secrets of a game.
        source.setLogServerErrorDetail(false);
        return source;
    }

    private SetupException unusable(Throwable cause) {
        return new SetupException("The database " + name + " cannot be used: " + cause.getMessage());
    }

    private void prepare(Session session) {
        session.strings("SELECT pg_advisory_xact_lock(?)", MIGRATION_LOCK);
        boolean fresh = session.number("SELECT count(to_regclass('format'))") == 0;
        int found = fresh ? FIRST_FORMAT - 1 : storedFormat(session);
        if (found > FORMAT) throw new SetupException(Database.newer(name, found));
        Database.migrate(session, "postgres", found);
        if (found < FORMAT) session.update("UPDATE format SET version = ?", FORMAT);
    }

    private static int storedFormat(Session session) {
        return (int) session.number("SELECT version FROM format");
    }

    @Override
    public <T> T write(Function<Session, T> steps) {
        requireKnownFormat();
        return transaction(steps);
    }

    @Override
    public <T> T snapshot(Function<Session, T> steps) {
        return transaction(session -> {
            session.script("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY");
            return steps.apply(session);
        });
    }

    /** The pool rolls back a connection that comes home with work undone. */
    private <T> T transaction(Function<Session, T> steps) {
        try (Connection connection = pool.getConnection()) {
            connection.setAutoCommit(false);
            T result = steps.apply(new Session(connection));
            try {
                connection.commit();
            } catch (SQLException e) {
                throw StoreException.duringCommit(e);
            }
            return result;
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }

    @Override
    public <T> T read(Function<Session, T> step) {
        try (Connection connection = pool.getConnection()) {
            return step.apply(new Session(connection));
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }

    @Override
    public boolean shared() {
        return true;
    }

    @Override
    public void announce(Session session, String topic) {
        notifications.send(session, topic);
    }

    @Override
    public void follow(Store.Follower follower) {
        notifications.listen(follower);
    }

    /** A newer server may have migrated it since this one started. */
    @Override
    public void check() {
        format = read(Postgres::storedFormat);
        requireKnownFormat();
    }

    private void requireKnownFormat() {
        if (format > FORMAT) throw new StoreException(Database.newer(name, format));
    }

    @Override
    public void close() {
        notifications.close();
        pool.close();
    }
}
