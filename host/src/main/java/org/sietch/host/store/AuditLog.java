package org.sietch.host.store;

import java.util.List;

/** What admins have done. Nothing removes an entry. */
public final class AuditLog {
    private static final String UNFINISHED = "begun";

    private final Database database;

    /** One use of an admin's power, at a time in milliseconds since 1970. */
    public record Entry(long n, long at, String client, String action, String target, String outcome) {}

    AuditLog(Database database) {
        this.database = database;
    }

    /** Written before the act, so that a crash leaves no act unrecorded. Returns the entry's number. */
    public long begin(String client, String action, String target) {
        return database.write(session -> session.number(
                "INSERT INTO audit (at, client, action, target, outcome) VALUES (?, ?, ?, ?, ?) RETURNING n",
                System.currentTimeMillis(),
                client,
                action,
                printable(target),
                UNFINISHED));
    }

    public void finish(long n, String outcome) {
        database.change(session -> session.update("UPDATE audit SET outcome = ? WHERE n = ?", printable(outcome), n));
    }

    /** Newest first. */
    public List<Entry> before(long n, int most) {
        return database.read(session -> session.query(
                "SELECT n, at, client, action, target, outcome FROM audit WHERE n < ? ORDER BY n DESC LIMIT ?",
                row -> new Entry(
                        row.getLong(1),
                        row.getLong(2),
                        row.getString(3),
                        row.getString(4),
                        row.getString(5),
                        row.getString(6)),
                n,
                most));
    }

    private static String printable(String text) {
        return text.replaceAll("\\p{Cntrl}", "?");
    }
}
