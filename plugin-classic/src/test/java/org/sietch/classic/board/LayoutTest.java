package org.sietch.classic.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.classic.Classic.basic;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.engine.Views;
import org.sietch.testkit.scenario.Covers;

/** The drawing that clients are sent must agree with the map that the rules use. */
class LayoutTest {
    private static JsonNode layout;
    private static Board board;
    private static final Map<Location, Path2D> SHAPES = new LinkedHashMap<>();

    @BeforeAll
    static void readCatalog() throws IOException {
        var game = basic(GUILD, EMPEROR).at(Phases.CHARITY);
        board = Board.of(game.table());
        layout =
                new ObjectMapper().readTree(Views.catalog(game.match().pause())).at("/map/layout");
        layout.get("locations")
                .forEach(entry -> SHAPES.put(
                        Location.of(entry.get("id").asText()),
                        shape(entry.get("path").asText())));
    }

    @Test
    @Covers("BOARD-15")
    void everythingOnTheMapIsDrawn() {
        assertThat(SHAPES.keySet()).containsExactlyInAnyOrderElementsOf(board.locations());
        assertThat(layout.get("territories").findValuesAsText("id"))
                .containsExactlyInAnyOrderElementsOf(board.lands().stream()
                        .map(land -> land.territory().id())
                        .toList());
        assertThat(layout.get("locations"))
                .allMatch(entry -> entry.get("anchor").equals(entry.at("/slots/0"))
                        && entry.get("slots").size() >= 3);
        assertThat(layout.get("locations").findValues("spice")).hasSize(15);
    }

    @Test
    @Covers("BOARD-14")
    void sectorsRunCounterclockwiseFromTheBottom() {
        assertThat(layout.get("sectors"))
                .hasSize(18)
                .allMatch(sector -> sectorOf(point(sector.get("marker")))
                        == sector.get("sector").asInt());
    }

    @Test
    @Covers("BOARD-16")
    void shapesTileTheMapInsideTheirSectors() {
        for (double angle = 1; angle < 360; angle += 2) {
            for (double radius = 3.3; radius < 455; radius += 11) {
                var point = new Point2D.Double(
                        500 + radius * Math.cos(Math.toRadians(angle)), 500 - radius * Math.sin(Math.toRadians(angle)));
                var covering = SHAPES.keySet().stream()
                        .filter(at -> SHAPES.get(at).contains(point))
                        .toList();
                assertThat(covering)
                        .as("at %s", point)
                        .singleElement()
                        .matches(at -> at.sector() == Location.NO_SECTOR || at.sector() == sectorOf(point));
            }
        }
    }

    @Test
    @Covers("BOARD-16")
    void shapesShareABorderExactlyWhereLocationsAreAdjacent() {
        var corners = new HashMap<Location, Set<Point2D>>();
        SHAPES.forEach((at, shape) -> corners.put(at, corners(shape)));
        for (Location at : board.locations()) {
            var touching = board.locations().stream()
                    .filter(other -> !other.equals(at)
                            && corners.get(other).stream()
                                            .filter(corners.get(at)::contains)
                                            .count()
                                    > 1);
            assertThat(touching).as("beside %s", at).containsExactlyInAnyOrderElementsOf(board.adjacent(at));
        }
    }

    @Test
    @Covers("BOARD-17")
    void tokensFitWithoutOverlapping() {
        double radius = layout.get("token-radius").asDouble();
        for (JsonNode entry : layout.get("locations")) {
            var points = new ArrayList<Point2D>();
            entry.get("slots").forEach(slot -> points.add(point(slot)));
            if (entry.has("spice")) points.add(point(entry.get("spice")));
            var shape = SHAPES.get(Location.of(entry.get("id").asText()));
            for (Point2D centre : points) {
                assertThat(points.stream().filter(other -> other.distance(centre) < 2 * radius))
                        .hasSize(1);
                assertThat(IntStream.range(0, 12))
                        .allMatch(step -> shape.contains(
                                centre.getX() + radius * Math.cos(step), centre.getY() + radius * Math.sin(step)));
            }
        }
    }

    private static Point2D point(JsonNode pair) {
        return new Point2D.Double(pair.get(0).asDouble(), pair.get(1).asDouble());
    }

    private static int sectorOf(Point2D point) {
        double degrees = Math.toDegrees(Math.atan2(500 - point.getY(), point.getX() - 500));
        return Math.floorMod((int) Math.floor((degrees - 240) / 20), 18) + 1;
    }

    private static Set<Point2D> corners(Path2D shape) {
        var corners = new HashSet<Point2D>();
        double[] at = new double[6];
        for (var segments = shape.getPathIterator(null); !segments.isDone(); segments.next()) {
            int last = segments.currentSegment(at) == PathIterator.SEG_CUBICTO ? 4 : 0;
            corners.add(new Point2D.Double(at[last], at[last + 1]));
        }
        return corners;
    }

    /** Every arc in the drawing lies on the rim, around the centre. */
    private static Path2D shape(String path) {
        var shape = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        var command = Pattern.compile("([A-Z])([^A-Z]*)").matcher(path);
        while (command.find()) {
            double[] n = Pattern.compile(" ")
                    .splitAsStream(command.group(2))
                    .filter(word -> !word.isEmpty())
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            switch (command.group(1)) {
                case "M" -> shape.moveTo(n[0], n[1]);
                case "L" -> shape.lineTo(n[0], n[1]);
                case "C" -> shape.curveTo(n[0], n[1], n[2], n[3], n[4], n[5]);
                case "A" -> {
                    var from = shape.getCurrentPoint();
                    for (int step = 1; step < 20; step++) {
                        double x = from.getX() + (n[5] - from.getX()) * step / 20 - 500;
                        double y = from.getY() + (n[6] - from.getY()) * step / 20 - 500;
                        shape.lineTo(500 + x * n[0] / Math.hypot(x, y), 500 + y * n[0] / Math.hypot(x, y));
                    }
                    shape.lineTo(n[5], n[6]);
                }
                default -> shape.closePath();
            }
        }
        return shape;
    }
}
