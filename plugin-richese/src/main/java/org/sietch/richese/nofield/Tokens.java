package org.sietch.richese.nofield;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sietch.api.audit.Invariant;
import org.sietch.api.battle.Battles;
import org.sietch.api.board.Location;
import org.sietch.api.cards.FactQuestion;
import org.sietch.api.content.Faction;
import org.sietch.api.content.ForceKind;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Arrival;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.shipping.Movement;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.OneOf;
import org.sietch.kernel.prompt.Option;
import org.sietch.richese.Richese;

/**
 * The three No-Field tokens. The last one used is on the map or face up, and the others are in the supply, so custody
 * alone keeps NOFIELD-2. On the map a token is a marker, which the base game counts as one force.
 */
public final class Tokens implements Feature {
    /** The type of the pieces, and the kind of the marker. */
    public static final String TYPE = "no-field";

    public static final Place SUPPLY = Place.of("no-field-supply", Richese.SEAT);
    public static final Place FACE_UP = new Place("no-field-revealed", "");

    /** The kind of place, keyed by location, in which the marker lies. */
    public static final String MARKER = "no-field-marker";

    static final Field<Piece> TOKEN = Field.named("token");

    /** How many forces the marker will place, once a sealed plan has fixed that (NOFIELD-43). */
    static final Fact<Integer> FIXED = Fact.of("no-field-fixed", Integer.class, Battles.LIFETIME);

    /** Counts placements and moves, to tie a command to the marker it was meant for (NOFIELD-12). */
    private static final Fact<Integer> HANDLE = Fact.of("no-field-handle", Integer.class, Lifetime.GAME);

    private static final Fact<Boolean> IN_TRANSIT = Fact.flag("no-field-in-transit", Arrival.LIFETIME);

    /** The open token of a pair. It stays in the supply, since it may go again (NRICH-29, NRICH-30). */
    private static final Fact<Piece> DISPLAYED = Fact.of("no-field-displayed", Piece.class, Lifetime.GAME);

    private static final Field<Stack> WHICH = Field.named("marker");
    private static final List<Integer> VALUES = List.of(0, 3, 5);
    private static final List<String> TOO_LATE_TO_REVEAL = List.of(Phases.BATTLE, Phases.COLLECTION, Phases.MENTAT);

    @Override
    public void declare(Rules rules) {
        rules.register(
                PlaceKind.ALL, PlaceKind.owned(SUPPLY.kind(), Exposure.HIDDEN).inPool(TYPE));
        rules.register(PlaceKind.ALL, Richese.placeKind(MARKER).inPool(TYPE));
        rules.register(PlaceKind.ALL, PlaceKind.common(FACE_UP.kind(), Exposure.OPEN));
        rules.register(
                Invariant.ALL, new Invariant("one-no-field-out", table -> table.size(SUPPLY) >= VALUES.size() - 1));
        rules.register(
                FactQuestion.ALL,
                new FactQuestion(
                        "no-field-value",
                        (table, seat) ->
                                seat.equals(Richese.SEAT) && marker(table).isPresent(),
                        table -> List.of(),
                        Collections.max(VALUES),
                        (table, seat, none, least) ->
                                token(table).map(Tokens::value).orElseThrow() >= least));
        rules.prepare(game -> VALUES.forEach(value -> game.create(of(value), SUPPLY)));
        Display.notes(rules, "no-field-notes", Richese.SEAT, Tokens::notes);
        rules.power("richese.reveal-no-field", "NOFIELD-30")
                .extend(Forces.STACKS, (table, seat) -> Few.from(marker(table)))
                .modify(
                        Movement.MOBILE,
                        (table, stack, mobile) -> mobile && !(stack.marker() && Homeworld.isLow(table, Richese.SEAT)))
                .modify(
                        Display.MARKER_FACE,
                        (table, stack, face) ->
                                stack.kind().equals(TYPE) ? token(table).map(Piece::id) : face)
                .on(Forces.UNMASK, (game, stack) -> {
                    if (stack.kind().equals(TYPE)) reveal(game);
                })
                .on(Forces.MARKER_MOVES, (game, move) -> {
                    if (move.marker().kind().equals(TYPE))
                        putAt(
                                game,
                                token(game).orElseThrow(),
                                place(move.marker().at()),
                                move.to());
                })
                .anytime((game, seat) -> revealAction(game));
    }

    public static Piece of(int value) {
        return new Piece(TYPE, String.valueOf(value));
    }

    public static int value(Piece token) {
        return Integer.parseInt(token.id());
    }

    public static Place place(Location at) {
        return Place.of(MARKER, at);
    }

    /** The marker as everyone sees it. */
    public static Optional<Stack> marker(Table table) {
        return Few.from(table.places(MARKER))
                .first()
                .map(place -> new Stack(Richese.SEAT, Location.of(place.key()), TYPE, 1, true));
    }

    /** The marker's face, if this table shows it. */
    public static Optional<Piece> token(Table table) {
        return Few.from(table.places(MARKER))
                .flatMap(place -> Few.from(table.pieces(place)))
                .first();
    }

    /** How many forces a reveal would place now, if this table shows that. */
    static Optional<Integer> promised(Table table) {
        return table.get(FIXED)
                .or(() -> token(table).map(token -> Math.min(value(token), Forces.inReserve(table, Richese.SEAT))));
    }

    /** Whether a reveal would leave Richese the reserves it has promised to ship. */
    static boolean mayRevealByChoice(Table table) {
        return promised(table).orElse(0) <= Forces.spare(table, Richese.SEAT);
    }

    static OneOf<Piece> available(Table table) {
        return Choice.oneOf(Few.from(table.pieces(SUPPLY)).sorted(Comparator.comparing(Tokens::value)));
    }

    /** Ships a token face down. */
    static Stack ship(Game game, Piece token, Location to) {
        retire(game);
        putAt(game, token, SUPPLY, to);
        return marker(game).orElseThrow();
    }

    /** Ships the open token of a pair, and returns the forces that it places. */
    static List<Stack> shipOpen(Game game, Piece token, Location to) {
        int count = Math.min(value(token), Forces.inReserve(game, Richese.SEAT));
        game.set(DISPLAYED, token);
        game.tell("pair.open", token, to, count);
        return Forces.of(game)
                .deploy(game, Map.of(Faction.of(game, Richese.SEAT).forces().get(0), count), to);
    }

    /** Uses a token face up, for an ally. Any marker is revealed first (NOFIELD-63). */
    static void spend(Game game, Piece token) {
        if (marker(game).isPresent()) reveal(game);
        retire(game);
        game.move(token, SUPPLY, FACE_UP);
    }

    /** NOFIELD-5. It is no entry, so it sets off nothing. */
    static void reveal(Game game) {
        Location at = marker(game).orElseThrow().at();
        Piece token = token(game).orElseThrow();
        int count = promised(game).orElseThrow();
        game.clear(FIXED);
        game.clear(DISPLAYED);
        game.move(token, place(at), FACE_UP);
        ForceKind kind = Faction.of(game, Richese.SEAT).forces().get(0);
        Forces.of(game).deploy(game, Map.of(kind, count), at);
        game.tell("no-field.revealed", token, at, count);
        game.fire(Forces.UNMASKED, new Stack(Richese.SEAT, at, kind.id(), count, false));
    }

    private static List<Action> revealAction(Game game) {
        if (TOO_LATE_TO_REVEAL.contains(game.phase()) || game.is(IN_TRANSIT)) return List.of();
        return Few.from(marker(game)
                .filter(marker -> mayRevealByChoice(game))
                .map(marker -> Action.of("reveal-no-field")
                        .field(
                                WHICH,
                                soFar -> Choice.among(List.of(
                                        Option.of("marker-" + game.get(HANDLE).orElse(0), marker.text(), marker))))
                        .then(answer -> reveal(game))));
    }

    private static void putAt(Game game, Piece token, Place from, Location to) {
        game.move(token, from, place(to));
        game.set(HANDLE, game.get(HANDLE).orElse(0) + 1);
        game.set(IN_TRANSIT, true);
    }

    private static void retire(Game game) {
        game.pieces(FACE_UP).forEach(token -> game.move(token, FACE_UP, SUPPLY));
    }

    private static List<Text> notes(Table table) {
        List<Text> notes = new ArrayList<>();
        table.get(DISPLAYED).ifPresent(token -> notes.add(Text.of("pair.displayed", token)));
        table.pieces(FACE_UP).forEach(token -> notes.add(Text.of("no-field.last-used", token)));
        token(table).ifPresent(token -> notes.add(Text.of("no-field.on-map", token)));
        if (table.size(SUPPLY) > 0)
            notes.add(Text.of(
                    "no-field.available", Few.from(available(table).options()).map(Option::label)));
        return notes;
    }
}
