package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.sietch.kernel.Line;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.prompt.Follower;

/** The readers that seats have put on their chronicles, and how far each has got. */
final class Followers {
    private final List<Following> all = new ArrayList<>(0);

    /** The public lines that one follower wants are picked out once for all seats. */
    private static final class Following {
        final Follower<?> follower;
        final List<Line> lines = new ArrayList<>();
        final Map<Seat, Reading> readings = new HashMap<>();
        int picked;

        Following(Follower<?> follower) {
            this.follower = follower;
        }
    }

    private record Reading(Consumer<Text> reader, int read) {}

    @SuppressWarnings("unchecked") // a reader is kept under the follower that began it
    <T extends Consumer<Text>> T upToDate(Follower<T> follower, Table table, Seat seat, Chronicle chronicle) {
        Following following = following(follower);
        for (int size = chronicle.size(); following.picked < size; following.picked++) {
            Line line = chronicle.get(following.picked);
            // Even the key of a private line is a secret, so it is tested only for those who may read it.
            if (!line.audience().everyone() || follower.wants(line.text().id())) following.lines.add(line);
        }
        // A reader that throws is not put back, and so begins again.
        Reading reading = following.readings.remove(seat);
        if (reading == null) reading = new Reading(follower.begin(table, seat), 0);
        for (int i = reading.read; i < following.lines.size(); i++) {
            Line line = following.lines.get(i);
            if (line.audience().everyone()
                    || (line.audience().includes(seat)
                            && follower.wants(line.text().id()))) reading.reader.accept(line.text());
        }
        following.readings.put(seat, new Reading(reading.reader, following.lines.size()));
        return (T) reading.reader;
    }

    void forget() {
        all.clear();
    }

    private Following following(Follower<?> follower) {
        for (Following each : all) {
            if (each.follower.equals(follower)) return each;
        }
        all.add(new Following(follower));
        return all.get(all.size() - 1);
    }
}
