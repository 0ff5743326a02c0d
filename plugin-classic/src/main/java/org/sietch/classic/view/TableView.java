package org.sietch.classic.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Faction;
import org.sietch.api.content.ForceKind;
import org.sietch.api.content.Leader;
import org.sietch.api.desert.Storm;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Stack;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Victory;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Derived;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

/** The board, the seats and the piles, as {@code docs/views.md} describes them. Each is built from one viewer's table. */
public final class TableView implements Feature {
    // Most viewers see a seat or a pile alike, and share its entry.
    private static final Derived<Seat, SeatEntry> SEAT = Derived.of(TableView::seat);
    private static final Derived<Display.Pile, PileEntry> PILE = Derived.of(TableView::pile);

    /** The map. */
    public record BoardSection(
            int storm,
            List<Territory> exposed,
            List<StackEntry> stacks,
            List<SpiceEntry> spice,
            List<MarkerEntry> markers,
            List<PlaceEntry> places,
            List<Display.Token> tokens) {}

    /** An annex. Its id is that of its territory and of its one location. */
    public record PlaceEntry(
            Territory id,
            Text name,
            @Nullable Location anchor,
            boolean stronghold,
            @Nullable Seat faction,
            List<Text> notes) {}

    /** Real forces. */
    public record StackEntry(Location location, Seat faction, String kind, int count, boolean elite, boolean passive) {}

    /** A spice pile. */
    public record SpiceEntry(Location location, int amount) {}

    /** A face-down token. */
    public record MarkerEntry(
            Location location,
            Seat faction,
            String kind,
            Text label,
            @Nullable String face) {}

    /** One seat. Whatever the viewer may not know is null. */
    public record SeatEntry(
            Seat faction,
            @Nullable Integer circle,
            @Nullable Seat ally,
            @Nullable Integer spice,
            int bribes,
            @Nullable Integer handSize,
            @Nullable List<String> hand,
            @Nullable List<String> traitors,
            int strongholds,
            List<Counted> reserves,
            List<Counted> tanks,
            List<LeaderEntry> leaders,
            List<Display.Badge> badges,
            List<Text> notes) {}

    /** Forces of one kind. */
    public record Counted(String kind, int count) {}

    /** A leader, as far as the viewer knows its fate. */
    public record LeaderEntry(
            String id,
            boolean dead,
            int deaths,
            @Nullable Seat holder,
            @Nullable Territory foughtIn) {}

    /** A deck or pile. */
    public record PileEntry(String id, Text name, int count, List<Text> cards) {}

    @Override
    public void declare(Rules rules) {
        rules.rule("spent-traitors")
                .extend(
                        Display.NOTES,
                        (table, seat) -> table.size(Leaders.spent(seat)) == 0
                                ? List.of()
                                : List.of(Text.of("traitors.spent", table.pieces(Leaders.spent(seat)))));
        rules.view("board", TableView::board);
        rules.view("seats", table -> Few.from(table.seats()).map(seat -> table.recall(SEAT, seat)));
        rules.view("piles", table -> Few.from(table.all(Display.PILES)).map(pile -> table.recall(PILE, pile)));
        rules.view("scenes", table -> table.query(Display.SCENES, table.phase()));
    }

    private static BoardSection board(Table table) {
        List<StackEntry> stacks = new ArrayList<>();
        List<MarkerEntry> markers = new ArrayList<>();
        for (Seat seat : table.setup().seats()) {
            for (Stack stack : Forces.where(table, seat, any -> true)) {
                if (stack.marker()) {
                    markers.add(new MarkerEntry(
                            stack.at(),
                            seat,
                            stack.kind(),
                            Text.ref("force", stack.kind()),
                            table.query(Display.MARKER_FACE, stack).orElse(null)));
                } else {
                    boolean passive = !Forces.occupies(table, seat, stack.at().territory());
                    stacks.add(new StackEntry(
                            stack.at(),
                            seat,
                            stack.kind(),
                            stack.count(),
                            table.lookup(ForceKind.ALL, stack.kind()).elite(),
                            passive));
                }
            }
        }
        List<Territory> exposed = Few.from(Board.of(table).lands())
                .filter(Land::sheltered)
                .map(Land::territory)
                .filter(territory -> !table.query(Storm.SHELTERED, territory));
        List<SpiceEntry> spice =
                Few.from(Spice.piles(table).entrySet()).map(pile -> new SpiceEntry(pile.getKey(), pile.getValue()));
        List<PlaceEntry> places = Few.from(Board.of(table).annexes()).map(annex -> place(table, annex));
        return new BoardSection(
                Storm.sector(table),
                exposed,
                stacks,
                spice,
                markers,
                places,
                table.query(Display.TOKENS, table.phase()));
    }

    private static PlaceEntry place(Table table, Land annex) {
        Territory id = annex.territory();
        Display.Caption caption = table.query(Display.CAPTION, id);
        return new PlaceEntry(id, id.text(), annex.anchor(), annex.stronghold(), caption.faction(), caption.notes());
    }

    private static SeatEntry seat(Table table, Seat seat) {
        Place hand = Cards.hand(seat);
        List<Seat> seated = table.seats();
        List<LeaderEntry> leaders = Few.from(table.all(Leader.ALL))
                .filter(leader -> leader.faction().equals(seat)
                        || (!seated.contains(leader.faction())
                                && Leaders.holder(table, leader).equals(seat)))
                .map(leader -> new LeaderEntry(
                        leader.id(),
                        Leaders.isDead(table, leader),
                        Leaders.of(table).deaths(table, leader),
                        Leaders.isAside(table, leader) ? null : Leaders.holder(table, leader),
                        table.get(Leaders.FOUGHT_IN.about(leader)).orElse(null)));
        return new SeatEntry(
                seat,
                table.get(Board.CIRCLE.about(seat)).orElse(null),
                Alliances.allyOf(table, seat).orElse(null),
                table.exposure(Spice.purse(seat)) == Exposure.OPEN ? Spice.of(table, seat) : null,
                table.count(Spice.bribes(seat), Spice.GOOD),
                table.exposure(hand).compareTo(Exposure.SIZE) >= 0 ? table.size(hand) : null,
                faces(table, hand),
                faces(table, Leaders.traitors(seat)),
                table.query(Victory.STRONGHOLDS, seat),
                forces(table, seat, kind -> Forces.inReserve(table, kind)),
                forces(table, seat, kind -> table.count(Forces.tanks(seat), kind.id())),
                leaders,
                table.query(Display.BADGES, seat),
                table.query(Display.NOTES, seat));
    }

    private static PileEntry pile(Table table, Display.Pile pile) {
        List<Text> cards = Few.from(table.pieces(pile.place())).map(Piece::text);
        return new PileEntry(pile.id(), Text.ref("pile", pile.id()), table.size(pile.place()), cards);
    }

    private static @Nullable List<String> faces(Table table, Place place) {
        List<String> seen = Few.from(table.pieces(place)).map(Piece::id);
        if (table.exposure(place) == Exposure.OPEN) return seen;
        // The order in which another seat drew its cards is its own secret.
        return seen.isEmpty() ? null : seen.stream().sorted().toList();
    }

    private static List<Counted> forces(Table table, Seat seat, ToIntFunction<ForceKind> count) {
        return Few.from(Faction.of(table, seat).forces()).map(kind -> new Counted(kind.id(), count.applyAsInt(kind)));
    }
}
