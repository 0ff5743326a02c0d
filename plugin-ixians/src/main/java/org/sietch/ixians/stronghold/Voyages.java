package org.sietch.ixians.stronghold;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.cards.Karama;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Forces;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.shipping.Shipping;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.ixians.Ixians;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** The stronghold moves before the storm, or by the special Karama, and takes spice on its way (IX-25 to IX-29, IX-37, WORLD-28). */
public final class Voyages implements Feature {
    private static final int RANGE = 3;
    private static final int KARAMA_RANGE = 2;
    private static final Field<Course> COURSE = Field.named("course");
    private static final Field<Map<Location, Integer>> LEFT = Field.named("spice-left");

    @Override
    public void declare(Rules rules) {
        Power moving = rules.power("ixians.move-stronghold", "IX-25").cancellable();
        moving.on(Game.PHASE_STARTS, Stage.OVERRIDE, (game, phase) -> {
            if (!phase.equals(Phases.STORM)) return;
            game.askWhile(
                            () -> mobile(game),
                            Ixians.SEAT,
                            Text.of("ixians.ask-move"),
                            () -> Action.orPass(List.of(fields(game, Action.of("move-stronghold"), RANGE))))
                    .filter(answer -> !answer.passed() && game.invoke(moving, Ixians.SEAT, announcement(answer)))
                    .ifPresent(answer -> move(game, answer));
        });
        Power special = rules.power("ixians.special-karama", "IX-37").advanced();
        special.offer(
                Shipping.TURN_ACTIONS,
                (game, seat, same) -> !mobile(game)
                        ? List.of()
                        : Karama.of(game)
                                .special(
                                        game,
                                        special,
                                        "drive-stronghold",
                                        action -> fields(game, action, KARAMA_RANGE),
                                        answer -> {
                                            game.tell(Audience.ALL, announcement(answer));
                                            move(game, answer);
                                        }));
    }

    /** The storm can wall in a corner of the map, so an anchorage has to be found. */
    private static boolean mobile(Table table) {
        Location anchor = table.get(MobileStronghold.ANCHOR).orElse(null);
        if (anchor == null
                || Storm.covers(table, anchor)
                || MobileStronghold.crew(table) == 0
                || Homeworld.isLow(table, Ixians.SEAT)) return false;
        return Few.from(Board.of(table)
                        .distances(anchor, KARAMA_RANGE, to -> !Storm.covers(table, to), any -> true)
                        .keySet())
                .anyMatch(to -> !to.equals(anchor) && MobileStronghold.mayAnchor(table, to));
    }

    private static Action fields(Table table, Action action, int range) {
        Map<Location, List<Course>> found = new LinkedHashMap<>();
        // The search is costly, and most forms are never opened.
        Supplier<Map<Location, List<Course>>> courses = () -> {
            if (found.isEmpty()) found.putAll(Course.all(table, range));
            return found;
        };
        return action.field(Forces.TO, soFar -> Choice.oneOf(courses.get().keySet()))
                .field(COURSE, soFar -> Choice.oneOf(courses.get().getOrDefault(soFar.get(Forces.TO), List.of())))
                .fieldIf(soFar -> soFar.get(COURSE).spice() > 0, LEFT, soFar -> {
                    Map<Location, Integer> takings = soFar.get(COURSE).takings();
                    return Choice.allocation(takings.keySet(), at -> takings.getOrDefault(at, 0), 0, Integer.MAX_VALUE);
                });
    }

    private static Text announcement(Answer answer) {
        return Text.of("ixians.moves", answer.get(COURSE).sectors());
    }

    private static void move(Game game, Answer answer) {
        Map<Location, Integer> left = answer.find(LEFT).orElse(Map.of());
        game.set(MobileStronghold.ANCHOR, answer.get(Forces.TO));
        answer.get(COURSE).takings().forEach((at, most) -> {
            int amount = most - left.getOrDefault(at, 0);
            if (amount == 0) return;
            game.transfer(Spice.GOOD, amount, at.place(), Spice.purse(Ixians.SEAT));
            game.tell("collection.collects", Ixians.SEAT, amount, at);
        });
    }
}
