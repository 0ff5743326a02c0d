package org.sietch.moritani.terror;

import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Forces;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.moritani.Moritani;

/** Where the Terror tokens lie (MOR-4), and the Nexus Betrayal that takes one off the map (NCARD-41). */
public final class Terror implements Feature {
    public static final Place SUPPLY = Place.of("terror-supply", Moritani.SEAT);
    public static final Field<Face> TOKEN = Field.named("terror");

    /** The kind of place, keyed by territory, in which tokens lie on the map. */
    private static final String LAIR = "terror-lair";

    public static void name(Contents contents) {
        for (Face face : Face.values()) contents.name(face.text(), face.title);
    }

    @Override
    public void declare(Rules rules) {
        for (String kind : List.of(SUPPLY.kind(), LAIR)) {
            rules.register(
                    PlaceKind.ALL,
                    PlaceKind.of(
                                    kind,
                                    (table, place, viewer) ->
                                            Moritani.SEAT.equals(viewer) ? Exposure.OPEN : Exposure.SIZE)
                            .inPool(Face.TYPE));
        }
        rules.register(Display.PILES, new Display.Pile(SUPPLY.kind(), SUPPLY));
        rules.prepare(game -> Stream.of(Face.values()).forEach(face -> game.create(face.piece(), SUPPLY)));
        rules.rule("terror-tokens")
                .extend(
                        Display.TOKENS,
                        (table, phase) -> planted(table).stream()
                                .flatMap(territory -> tokens(table, territory))
                                .toList());
        NexusEffect betrayal =
                NexusEffect.declare(rules, Moritani.SEAT.id(), NexusCards.Panel.BETRAYAL, "remove-terror", "NCARD-41");
        betrayal.power()
                .offer(
                        Game.AT_REST,
                        (game, seat, turn) -> betrayal.option(
                                game,
                                seat,
                                () -> !planted(game).isEmpty(),
                                action -> action.field(Forces.TERRITORY, soFar -> Choice.oneOf(planted(game))),
                                answer -> {
                                    Territory territory = answer.get(Forces.TERRITORY);
                                    takeBack(game, game.pick(faces(game, lair(territory))), territory);
                                }));
    }

    public static Place lair(Territory territory) {
        return Place.of(LAIR, territory);
    }

    /** The territories that hold a token, which everyone knows. */
    public static List<Territory> planted(Table table) {
        return Few.from(table.places(LAIR)).map(place -> new Territory(place.key()));
    }

    static List<Face> faces(Table table, Place place) {
        return table.pieces(place).stream().map(Face::of).sorted().toList();
    }

    /** Adds the field {@link #TOKEN}, among those in a place. */
    static Action naming(Table table, Action action, Function<Answer, Place> place) {
        return action.field(TOKEN, soFar -> Choice.oneOf(faces(table, place.apply(soFar))))
                .noting(answer -> List.of(answer.get(TOKEN).about()));
    }

    /** Returns a token to the supply unseen. */
    static void takeBack(Game game, Face face, Territory territory) {
        game.move(face.piece(), lair(territory), SUPPLY);
        game.tell("terror.taken-back", territory);
    }

    private static Stream<Display.Token> tokens(Table table, Territory territory) {
        Location at = Board.of(table).land(territory).locations().get(0);
        List<Face> known = faces(table, lair(territory));
        Stream<Display.Token> hidden = Collections.nCopies(
                table.size(lair(territory)) - known.size(),
                new Display.Token(at, Moritani.SEAT, "?", Text.of("terror.hidden")))
                .stream();
        return Stream.concat(
                known.stream().map(face -> new Display.Token(at, Moritani.SEAT, face.symbol, face.about())), hidden);
    }
}
