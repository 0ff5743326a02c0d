package org.sietch.choam.worthless;

import java.util.Optional;
import org.sietch.api.board.Territory;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.shipping.Movement;
import org.sietch.choam.Choam;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

/** Keeps one player from moving into a territory that CHOAM occupies (CHOAM-24, CHOAM-25). */
public final class Baliset implements Feature {
    private static final Fact<Boolean> BLOCKED = Fact.flag("baliset-block", Lifetime.PHASE);

    @Override
    public void declare(Rules rules) {
        Worthless.Use use = Worthless.Use.declare(rules, "baliset", "CHOAM-24");
        use.power()
                .guard(Movement.DECLARED, (game, move) -> {
                    Territory to = move.to().territory();
                    if (move.manner() != Entry.Manner.MOVE
                            || move.seat().equals(Choam.SEAT)
                            || to.equals(move.from())
                            || !Forces.occupies(game, Choam.SEAT, to)) return true;
                    use.window(
                            game,
                            Text.of("baliset.window", move.seat(), to),
                            action -> action,
                            answer -> Text.of("baliset.target", move.seat(), to),
                            answer -> game.set(block(move), true));
                    return !game.is(block(move));
                })
                .influence(
                        Forces.OBSTACLE,
                        Forces.Check.ALLY,
                        (table, entry, earlier) ->
                                blocks(table, entry) ? Optional.of(Text.of("baliset.closed")) : earlier);
    }

    private static boolean blocks(Table table, Entry entry) {
        boolean moving = entry.manner() == Entry.Manner.MOVE || entry.manner() == Entry.Manner.CROSS;
        return moving && !entry.to().territory().equals(entry.from()) && table.is(block(entry));
    }

    private static Fact<Boolean> block(Entry entry) {
        return BLOCKED.about(entry.seat()).about(entry.to().territory());
    }
}
