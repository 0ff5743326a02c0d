package org.sietch.ixians.stronghold;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Forces;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Named;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;

/**
 * A way that the stronghold can go (IX-26, IX-27).
 *
 * @param sectors from its anchor to its new one
 * @param takings the most that it can take from each of them that has spice (IX-28)
 */
public record Course(List<Location> sectors, Map<Location, Integer> takings) implements Named {
    private static final int SPICE_PER_FORCE = 2;

    /** All that matters about a route so far. */
    private record Progress(Location at, String spice) {}

    /** Every destination, with one shortest course for each set of spice piles that no other course there improves on. */
    static Map<Location, List<Course>> all(Table table, int range) {
        Map<Location, List<Course>> courses = new TreeMap<>(Comparator.comparing(Location::id));
        Location start = table.get(MobileStronghold.ANCHOR).orElse(null);
        if (start == null || Storm.covers(table, start)) return courses;
        for (Course course : explore(table, start, range)) {
            if (!course.end().equals(start) && MobileStronghold.mayAnchor(table, course.end()))
                courses.computeIfAbsent(course.end(), end -> new ArrayList<>()).add(course);
        }
        courses.replaceAll((end, found) -> found.stream()
                .filter(course -> found.stream().noneMatch(other -> other.beats(course)))
                .toList());
        return courses;
    }

    public int spice() {
        return Forces.total(takings);
    }

    Location end() {
        return sectors.get(sectors.size() - 1);
    }

    /** The sectors in which it finds spice. */
    @Override
    public String id() {
        return takings.isEmpty()
                ? "direct"
                : takings.keySet().stream().map(Location::id).sorted().collect(Collectors.joining("+"));
    }

    @Override
    public Text text() {
        return Text.of("ixians.course", sectors, spice());
    }

    /** Sectors of one territory cost nothing, so each ring grows while it is read. */
    private static Collection<Course> explore(Table table, Location start, int range) {
        Board board = Board.of(table);
        Map<Progress, Course> found = new LinkedHashMap<>();
        List<Course> arriving = List.of(new Course(List.of(), Map.of()).through(table, start));
        for (int steps = 0; steps <= range; steps++) {
            List<Course> ring = new ArrayList<>(arriving);
            List<Course> next = new ArrayList<>();
            for (int i = 0; i < ring.size(); i++) {
                Course course = ring.get(i);
                if (found.putIfAbsent(new Progress(course.end(), course.id()), course) != null) continue;
                for (Location to : board.adjacent(course.end())) {
                    if (board.land(to.territory()).anchor() == null && !Storm.covers(table, to))
                        (to.isIn(course.end().territory()) ? ring : next).add(course.through(table, to));
                }
            }
            arriving = next;
        }
        return found.values();
    }

    private Course through(Table table, Location to) {
        Map<Location, Integer> more = new LinkedHashMap<>(takings);
        if (Spice.at(table, to) > 0)
            more.put(to, Math.min(Spice.at(table, to), SPICE_PER_FORCE * MobileStronghold.crew(table)));
        return new Course(Stream.concat(sectors.stream(), Stream.of(to)).toList(), more);
    }

    private boolean beats(Course other) {
        return takings.size() > other.takings.size() && takings.keySet().containsAll(other.takings.keySet());
    }
}
