package org.sietch.host.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.logging.Logger;
import javax.sql.DataSource;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.sietch.host.util.Threads;
import org.sietch.host.util.Tokens;

/** LISTEN and NOTIFY between servers. What is sent while a listener is cut off is lost, so it then catches up. */
final class Notifications implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Notifications.class.getName());
    private static final int WAIT_MILLIS = 2000;
    private static final long RETRY_MILLIS = 500;

    private final DataSource source;
    private final String signature = Tokens.roomId() + " ";
    private final ExecutorService thread = Executors.newSingleThreadExecutor(Threads.named("listen"));
    private boolean failing;

    Notifications(DataSource source) {
        this.source = source;
    }

    void send(Session session, String topic) {
        session.strings("SELECT pg_notify('sietch', ?)", signature + topic);
    }

    void listen(Store.Follower follower) {
        thread.execute(() -> {
            try {
                while (!thread.isShutdown()) {
                    listenUntilCutOff(follower);
                    Thread.sleep(RETRY_MILLIS);
                }
            } catch (InterruptedException closing) {
                Thread.currentThread().interrupt();
            }
        });
    }

    private void listenUntilCutOff(Store.Follower follower) {
        try (Connection connection = source.getConnection()) {
            Session session = new Session(connection);
            session.script("LISTEN sietch");
            follower.catchUp();
            failing = false;
            while (!thread.isShutdown()) {
                PGNotification[] news = connection.unwrap(PGConnection.class).getNotifications(WAIT_MILLIS);
                // A dead connection is as silent as a quiet one.
                if (news.length == 0) session.number("SELECT 1");
                for (PGNotification one : news) deliver(one.getParameter(), follower);
            }
        } catch (SQLException | RuntimeException e) {
            if (!failing && !thread.isShutdown())
                LOG.warning("Cut off from the other servers, and trying again: " + e.getMessage());
            failing = true;
        }
    }

    private void deliver(String payload, Store.Follower follower) {
        if (thread.isShutdown() || payload.startsWith(signature)) return;
        String topic = payload.substring(payload.indexOf(' ') + 1);
        if (topic.equals(Store.SHARED)) follower.sharedChanged();
        else follower.roomChanged(topic);
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
