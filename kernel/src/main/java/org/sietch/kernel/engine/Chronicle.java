package org.sietch.kernel.engine;

import java.lang.ref.WeakReference;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Line;
import org.sietch.kernel.Seat;

/**
 * The lines told so far. The earliest may lie in an archive, which is read only when one of them is asked for, so that
 * a long game costs no more time or memory than a short one.
 */
final class Chronicle extends AbstractList<Line> implements RandomAccess {
    private final Archive archive;
    private final List<Line> recent;
    private final Map<Seat, Reading> readings = new HashMap<>(0);
    private int hashed;
    private long hash;

    /** How many lines there are, how many of them everyone may read, and how many more each seat may. */
    record Extent(int lines, int open, SortedMap<String, Integer> secret) {
        static final Extent NONE = new Extent(0, 0, Collections.emptySortedMap());

        int readable(@Nullable Seat viewer) {
            return open + (viewer == null ? 0 : secret.getOrDefault(viewer.id(), 0));
        }
    }

    /** One seat's lines among the first so many. */
    private static final class Reading {
        final List<Line> lines = new ArrayList<>();
        int read;
    }

    /** Lines that are stored elsewhere. They stay in memory only until the next collection. */
    private static final class Archive {
        final Extent extent;
        private final Supplier<List<Line>> source;
        private WeakReference<@Nullable List<Line>> held = new WeakReference<>(null);

        Archive(Extent extent, Supplier<List<Line>> source) {
            this.extent = extent;
            this.source = source;
        }

        List<Line> lines() {
            List<Line> lines = extent.lines() == 0 ? List.of() : held.get();
            if (lines == null) {
                lines = source.get();
                held = new WeakReference<>(lines);
            }
            return lines;
        }
    }

    private Chronicle(Archive archive, List<Line> recent) {
        this.archive = archive;
        this.recent = new ArrayList<>(recent);
        beginPhase();
    }

    static Chronicle empty() {
        return archived(Extent.NONE, List::of);
    }

    static Chronicle archived(Extent extent, Supplier<List<Line>> lines) {
        return new Chronicle(new Archive(extent, lines), List.of());
    }

    /** The same lines, at the start of a phase. */
    Chronicle copy() {
        return new Chronicle(archive, recent);
    }

    boolean isArchived() {
        return recent.isEmpty();
    }

    void tell(Line line) {
        recent.add(line);
    }

    void beginPhase() {
        hashed = recent.size();
        hash = size();
    }

    /** Of the length, and of the lines of this phase. */
    long hash() {
        for (; hashed < recent.size(); hashed++) {
            Line line = recent.get(hashed);
            hash = Hash.mix(Hash.mix(hash, line.audience()), line.text());
        }
        return hash;
    }

    Extent extent() {
        int open = archive.extent.open();
        SortedMap<String, Integer> secret = new TreeMap<>(archive.extent.secret());
        for (Line line : recent) {
            if (line.audience().everyone()) open++;
            else line.audience().seats().forEach(seat -> secret.merge(seat.id(), 1, Integer::sum));
        }
        return new Extent(size(), open, secret);
    }

    int countReadable(@Nullable Seat viewer) {
        int count = archive.extent.readable(viewer);
        for (Line line : recent) count += line.audience().includes(viewer) ? 1 : 0;
        return count;
    }

    /** The lines that a viewer may read, without the first {@code since} of them. */
    List<Line> readable(@Nullable Seat viewer, int since) {
        int archived = archive.extent.readable(viewer);
        List<Line> lines = new ArrayList<>();
        if (since < archived) addReadable(archive.lines(), viewer, since, lines);
        addReadable(recent, viewer, since - archived, lines);
        return lines;
    }

    /** All the lines that a seat may read. Bots ask often, so only the new ones are looked at. */
    List<Line> readable(Seat seat) {
        Reading reading = readings.computeIfAbsent(seat, key -> new Reading());
        for (; reading.read < size(); reading.read++) {
            Line line = get(reading.read);
            if (line.audience().includes(seat)) reading.lines.add(line);
        }
        return Collections.unmodifiableList(reading.lines);
    }

    void forgetReadings() {
        readings.clear();
    }

    private static void addReadable(List<Line> lines, @Nullable Seat viewer, int skipped, List<Line> readable) {
        int seen = 0;
        for (Line line : lines) {
            if (line.audience().includes(viewer) && seen++ >= skipped) readable.add(line);
        }
    }

    @Override
    public Line get(int index) {
        int archived = archive.extent.lines();
        return index < archived ? archive.lines().get(index) : recent.get(index - archived);
    }

    @Override
    public int size() {
        return archive.extent.lines() + recent.size();
    }
}
