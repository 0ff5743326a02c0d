package org.sietch.richese.card;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.sietch.api.board.Location;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.content.Faction;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.shipping.Movement;
import org.sietch.api.shipping.Shipping;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** One move goes three territories, or takes two groups (RCARD-23 to RCARD-25). */
public final class Ornithopter implements Feature {
    private static final Piece CARD = Card.piece("ornithopter");

    private enum Mode {
        ONE_GROUP,
        TWO_GROUPS;

        Movement.Terms terms() {
            return this == ONE_GROUP ? new Movement.Terms(3, List.of()) : Movement.Terms.ORDINARY;
        }
    }

    private static final Field<Mode> MODE = Field.named("mode");

    @Override
    public void declare(Rules rules) {
        rules.openPower("card.ornithopter", "RCARD-23").offer(Shipping.TURN_ACTIONS, (game, seat, same) -> {
            Movement movement = Movement.of(game);
            if (!Cards.canPlay(game, seat, CARD) || !movement.mayMove(game, seat)) return List.of();
            List<Mode> modes = Stream.of(Mode.values())
                    .filter(mode -> !movement.action(game, seat, mode.terms(), moved -> {})
                            .isEmpty())
                    .toList();
            return Action.when(
                    !modes.isEmpty(),
                    () -> Action.of(CARD.id())
                            .field(MODE, soFar -> Choice.oneOfConstants(modes))
                            .then(answer ->
                                    Cards.of(game).play(game, seat, CARD, () -> fly(game, seat, answer.get(MODE)))));
        });
    }

    private static void fly(Game game, Seat seat, Mode mode) {
        Movement.of(game).spendMove(game, seat);
        List<Stack> first = move(game, seat, "ornithopter.first", mode::terms);
        if (mode == Mode.ONE_GROUP || first.isEmpty()) return;
        List<Stack> before = game.query(Forces.STACKS, seat);
        move(
                game,
                seat,
                "ornithopter.second",
                () -> new Movement.Terms(0, Few.from(first).map(stack -> stillMoved(game, stack, before))));
    }

    /** A marker that is revealed between the moves passes its having moved on to the forces it places. */
    private static Stack stillMoved(Table table, Stack moved, List<Stack> before) {
        if (!moved.marker() || table.query(Forces.STACKS, moved.owner()).contains(moved)) return moved;
        int placed = realAt(moved.at(), table.query(Forces.STACKS, moved.owner())) - realAt(moved.at(), before);
        return new Stack(
                moved.owner(),
                moved.at(),
                Faction.of(table, moved.owner()).forces().get(0).id(),
                placed,
                false);
    }

    private static int realAt(Location at, List<Stack> stacks) {
        return Stack.total(
                Few.from(stacks).filter(stack -> !stack.marker() && stack.at().equals(at)));
    }

    /** Asks until a move is made or declined, since a declared move can be cancelled. Returns what moved. */
    private static List<Stack> move(Game game, Seat seat, String title, Supplier<Movement.Terms> terms) {
        List<Stack> moved = new ArrayList<>();
        boolean declined = false;
        while (moved.isEmpty() && !declined) {
            declined = game.atRest()
                    .ask(
                            seat,
                            Text.of(title),
                            () -> Action.orPass(Movement.of(game).action(game, seat, terms.get(), moved::addAll)))
                    .passed();
        }
        return moved;
    }
}
