package org.sietch.api.display;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.forces.Stack;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Query;
import org.sietch.kernel.hook.Registry;
import org.sietch.kernel.hook.Rules;

/** What bundles add to the table's picture. Each query is asked of one viewer's table, so it can show no secret. */
public final class Display {
    /** A pile of cards or tokens beside the map. Its name is the text {@code pile.ID}. */
    public record Pile(String id, Place place) {}

    /**
     * Something under way.
     *
     * @param cards the ids of treachery cards to show face up
     */
    public record Scene(String kind, Text title, @Nullable Territory territory, List<String> cards, List<Row> rows) {}

    /** One line of a scene. */
    public record Row(@Nullable Seat faction, Text text) {}

    /**
     * Something that lies on the map and is no force.
     *
     * @param faction whose colour it has, if anyone's
     * @param symbol one or two characters to draw on it
     */
    public record Token(Location at, @Nullable Seat faction, String symbol, Text label) {}

    /** A card or token that a seat has in front of it, and what it does. */
    public record Badge(Text label, Text about) {}

    /** What is written beside an annex, and whose colour it has. */
    public record Caption(@Nullable Seat faction, List<Text> notes) {}

    /** The context is the phase. */
    public static final Query<String, List<Token>> TOKENS = Query.named("tokens", Few.of());

    /** The cards and tokens in front of a seat. */
    public static final Query<Seat, List<Badge>> BADGES = Query.perSeat("badges", Few.of());

    /** What is shown with an annex. */
    public static final Query<Territory, Caption> CAPTION = Query.named("caption", new Caption(null, Few.of()));

    /** The keys of chronicle lines that can name a card without showing it, as a command or a question does. */
    public static final Registry<String> HEARSAY = Registry.of("hearsay", key -> key);

    /** The piles of this game. */
    public static final Registry<Pile> PILES = Registry.of("pile", Pile::id);

    /** The context is the phase. */
    public static final Query<String, List<Scene>> SCENES = Query.named("scenes", Few.of());

    /** Lines shown with a seat. */
    public static final Query<Seat, List<Text>> NOTES = Query.perSeat("notes", Few.of());

    /** What is written on a marker, if the viewer knows. */
    public static final Query<Stack, Optional<String>> MARKER_FACE =
            Query.about("marker-face", Stack::owner, Optional.empty());

    private Display() {}

    /** Declares the lines that a feature shows with one seat. */
    public static void notes(Rules rules, String id, Seat seat, Function<Table, List<Text>> notes) {
        rules.rule(id).extend(NOTES, (table, about) -> about.equals(seat) ? notes.apply(table) : Few.of());
    }
}
