package org.sietch.host.store;

import java.util.function.Consumer;
import java.util.function.Function;
import org.sietch.host.util.Resources;

/** What the two kinds of database have in common. Every method throws {@link StoreException}. */
interface Database extends AutoCloseable {
    /** The version of the stored format: the number of the last script in each dialect's folder. */
    int FORMAT = 3;

    /** One transaction, on disk before this returns. */
    <T> T write(Function<Session, T> steps);

    default void change(Consumer<Session> steps) {
        write(session -> {
            steps.accept(session);
            return true;
        });
    }

    /** Several reads that see one moment. */
    <T> T snapshot(Function<Session, T> steps);

    /** For a single statement. */
    <T> T read(Function<Session, T> step);

    /** Whether other servers may write to it. */
    boolean shared();

    /** Tells the other servers of a change, if the transaction commits. */
    void announce(Session session, String topic);

    void follow(Store.Follower follower);

    /** Throws unless this version may use it now. */
    void check();

    @Override
    void close();

    /** Runs the scripts that bring a database from the format it has to the present one. */
    static void migrate(Session session, String dialect, int found) {
        for (int next = found + 1; next <= FORMAT; next++)
            session.script(Resources.text(Database.class, dialect + "/" + next + ".sql"));
    }

    static String newer(String name, int found) {
        return "The database " + name + " was written by a newer Sietch: it has format " + found
                + ", and this version reads up to " + FORMAT;
    }
}
