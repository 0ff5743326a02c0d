package org.sietch.ixians.stronghold;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Forces;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Few;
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
    private record Progress(Location at, Few<String> spice) {}

    /** Every destination, with one shortest course for each set of spice piles that no other course there improves on. */
    static Map<Location, List<Course>> all(Table table, int range) {
        Map<Location, List<Course>> courses = new TreeMap<>(Comparator.comparing(Location::id));
        Location start = table.get(MobileStronghold.ANCHOR).orElse(null);
        if (start == null || Storm.covers(table, start)) return courses;
        for (Course course : explore(table, start, range)) {
            if (!course.end().equals(start) && MobileStronghold.mayAnchor(table, course.end()))
                courses.computeIfAbsent(course.end(), end -> new ArrayList<>()).add(course);
        }
        courses.replaceAll((end, found) ->
                Few.from(found).filter(course -> Few.from(found).noneMatch(other -> other.beats(course))));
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
        return takings.isEmpty() ? "direct" : String.join("+", progress().spice);
    }

    @Override
    public Text text() {
        return Text.of("ixians.course", sectors, spice());
    }

    /** Sectors of one territory cost nothing, so each ring grows while it is read. */
    private static Collection<Course> explore(Table table, Location start, int range) {
        Board board = Board.of(table);
        int storm = Storm.sector(table);
        Map<Progress, Course> found = new LinkedHashMap<>();
        List<Course> arriving = List.of(new Course(List.of(), Map.of()).through(table, start));
        for (int steps = 0; steps <= range; steps++) {
            List<Course> ring = new ArrayList<>(arriving);
            List<Course> next = new ArrayList<>();
            for (int i = 0; i < ring.size(); i++) {
                Course course = ring.get(i);
                if (found.putIfAbsent(course.progress(), course) != null) continue;
                for (Location to : board.adjacent(course.end())) {
                    if (board.land(to.territory()).anchor() == null && board.sector(to) != storm)
                        (to.isIn(course.end().territory()) ? ring : next).add(course.through(table, to));
                }
            }
            arriving = next;
        }
        return found.values();
    }

    private Course through(Table table, Location to) {
        int spice = Spice.at(table, to);
        Map<Location, Integer> more = spice == 0 ? takings : new LinkedHashMap<>(takings);
        if (spice > 0) more.put(to, Math.min(spice, SPICE_PER_FORCE * MobileStronghold.crew(table)));
        return new Course(Few.from(sectors).with(to), more);
    }

    private Progress progress() {
        return new Progress(
                end(),
                takings.isEmpty()
                        ? Few.of()
                        : Few.from(takings.keySet()).map(Location::id).sorted(Comparator.naturalOrder()));
    }

    private boolean beats(Course other) {
        return takings.size() > other.takings.size() && takings.keySet().containsAll(other.takings.keySet());
    }
}
