package org.sietch.classic.pieces;

import java.util.List;
import java.util.function.Consumer;
import org.sietch.api.content.ForceKind;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.prompt.Action;

/** Takes forces out of reserves that may lie in several places. */
final class Reserves {
    private Reserves() {}

    static void draw(Game game, ForceKind kind, int count, Place to) {
        if (count == 0) return;
        List<Place> stocked =
                Few.from(game.query(Forces.RESERVES, kind.owner())).filter(place -> game.count(place, kind.id()) > 0);
        if (stocked.size() <= 1) {
            game.transfer(kind.id(), count, stocked.isEmpty() ? game.query(Forces.HOME, kind) : stocked.get(0), to);
            return;
        }
        List<Stack> stacks = Few.from(Forces.where(game, kind.owner(), at -> stocked.contains(at.place())))
                .filter(stack -> stack.kind().equals(kind.id()));
        Consumer<List<Stack>> take = picked -> picked.forEach(
                stack -> game.transfer(kind.id(), stack.count(), stack.at().place(), to));
        if (count == Stack.total(stacks)) take.accept(stacks);
        else game.withoutAnytime(() -> take.accept(choose(game, kind, count, stacks)));
    }

    private static List<Stack> choose(Game game, ForceKind kind, int count, List<Stack> stacks) {
        return Stack.picked(game.ask(
                        kind.owner(),
                        Text.of("reserves.ask", ForceKind.counted(count, kind.id())),
                        () -> List.of(Action.of("take-reserves")
                                .field(Forces.GROUP, soFar -> Forces.fromStacks(stacks, count, count))))
                .get(Forces.GROUP));
    }
}
