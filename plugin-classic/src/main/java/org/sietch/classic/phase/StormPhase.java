package org.sietch.classic.phase;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.cards.Cards;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Cause;
import org.sietch.api.forces.Forces;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Window;
import org.sietch.kernel.prompt.WindowKind;

/** Phase 1: the storm moves. */
public final class StormPhase implements Feature {
    private static final WindowKind WINDOW = new WindowKind("storm", true);
    private static final Field<Integer> DIAL = Field.named("sectors");

    @Override
    public void declare(Rules rules) {
        rules.phase(Phases.STORM, StormPhase::play);
        rules.register(WindowKind.ALL, WINDOW);
        rules.rule("shelter")
                .modify(
                        Storm.SHELTERED,
                        Stage.BASE,
                        (table, territory, none) ->
                                Board.of(table).land(territory).sheltered());
    }

    /** Storm order: the circle that the storm would reach next comes first, and the one it covers last (STORM-13). */
    static void orderSeats(Game game) {
        int sectors = Board.of(game).sectors();
        game.reorder(Few.from(game.seats())
                .sorted(Comparator.comparingInt(
                        seat -> Math.floorMod(circle(game, seat) - Storm.sector(game) - 1, sectors))));
    }

    private static void play(Game game) {
        boolean first = game.turn() == 1;
        if (game.permit(Storm.DIALING, game.turn())) dial(game, first ? 0 : 1, first ? 20 : 3);
        if (!first) {
            offerCards(game);
            game.fire(Storm.ABOUT_TO_MOVE, game.turn());
        }
        int sectors = Board.of(game).sectors();
        int start = Storm.sector(game);
        int distance = distance(game);
        // The first storm is a placement, not a sweep (STORM-3).
        List<Integer> hit = IntStream.rangeClosed(first ? distance : 1, distance)
                .mapToObj(step -> (start + step - 1) % sectors + 1)
                .toList();
        game.set(Storm.SECTOR, (start + distance - 1) % sectors + 1);
        orderSeats(game);
        game.tell("storm.moves", Storm.sector(game), game.seats().get(0));
        strike(game, location -> hit.contains(location.sector()));
    }

    private static void dial(Game game, int least, int most) {
        List<Seat> byCircle = Few.from(game.seats()).sorted(Comparator.comparingInt(seat -> circle(game, seat)));
        List<Seat> dialers =
                game.get(Storm.DIALERS).orElse(List.of(byCircle.get(0), byCircle.get(byCircle.size() - 1)));
        List<Answer> dials = game.askAll(
                dialers,
                Text.of("storm.dial"),
                seat -> List.of(Action.of("dial-storm").field(DIAL, soFar -> Choice.number(least, most))));
        dials.forEach(answer -> game.tell("storm.dialed", answer.seat(), answer.get(DIAL)));
        game.set(Storm.DISTANCE, Few.from(dials).sum(answer -> answer.get(DIAL)));
    }

    /** The window opens again after each card (STORM-7). */
    private static void offerCards(Game game) {
        boolean played = true;
        while (played) {
            Window window = new Window(
                    WINDOW,
                    Phases.STORM,
                    Text.of("storm.window", distance(game)),
                    table -> Cards.holders(table, table.seats()));
            played = game.window(window, seat -> game.offers(Storm.RESPONSES, seat, distance(game)))
                    .isPresent();
        }
    }

    private static void strike(Game game, Predicate<Location> hit) {
        Spice.piles(game).forEach((location, amount) -> {
            if (hit.test(location)) BlowPhase.loseSpice(game, location);
        });
        Predicate<Location> exposed = hit.and(at -> !game.query(Storm.SHELTERED, at.territory()));
        game.fire(Storm.STRIKING, exposed);
        game.seats().forEach(seat -> Forces.of(game).destroy(game, seat, exposed, Cause.STORM));
    }

    private static int distance(Table table) {
        return table.get(Storm.DISTANCE).orElseThrow();
    }

    private static int circle(Table table, Seat seat) {
        return table.get(Board.CIRCLE.about(seat)).orElseThrow();
    }
}
