package org.sietch.classic.faction.atreides;

import java.util.List;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Side;
import org.sietch.api.content.Leader;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Cause;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Stack;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.plugin.Contents;

/** Awakened by losses, it joins an Atreides leader in battle (ATR-9 to ATR-15). It dies and returns as leaders do. */
public final class KwisatzHaderach implements Feature {
    private static final Seat ATREIDES = new Seat("atreides");

    /** Its strength is both its bonus and its revival price. */
    private static final Leader SELF = new Leader("kwisatz-haderach", "Kwisatz Haderach", ATREIDES, 2, true, List.of());

    private static final int LOSSES_TO_AWAKEN = 7;
    public static final Fact<Integer> LOSSES = Fact.of("atreides-battle-losses", Integer.class, Lifetime.GAME);

    public static void name(Contents contents) {
        contents.name(SELF.text(), SELF.name());
    }

    @Override
    public void declare(Rules rules) {
        if (!rules.advanced()) return;
        rules.register(Leader.ALL, SELF);
        Display.notes(
                rules,
                "kwisatz-haderach-note",
                ATREIDES,
                table -> List.of(
                        awake(table)
                                ? Text.of("kwisatz.awake")
                                : Text.of("kwisatz.asleep", losses(table), LOSSES_TO_AWAKEN)));
        rules.power("atreides.kwisatz-haderach", "ATR-11")
                .cancellable(Battles.LIFETIME)
                .extend(
                        Battles.COMPANIONS,
                        (table, side) -> awake(table)
                                        && !Leaders.isDead(table, SELF)
                                        && Leaders.mayFightIn(table, SELF, side.territory())
                                ? List.of(SELF.piece())
                                : List.of())
                .on(Forces.LOST, KwisatzHaderach::count);
        // Once it is in a plan there is nothing left to cancel.
        rules.openPower("atreides.kwisatz-haderach-in-plan", "ATR-11")
                .modify(
                        Battles.TOTAL,
                        Battles.Term.BONUS,
                        (table, side, total) -> inPlan(table, side) && !table.query(Battles.SLAIN, side)
                                ? total + 2 * SELF.strength()
                                : total)
                .modify(
                        Battles.CALLERS,
                        Stage.OVERRIDE,
                        (table, side, callers) -> inPlan(table, side.opponent()) ? List.of() : callers);
    }

    private static void count(Game game, Forces.Loss loss) {
        if (!loss.seat().equals(ATREIDES)
                || !List.of(Cause.BATTLE, Cause.EXPLOSION).contains(loss.cause())) return;
        boolean before = awake(game);
        game.set(LOSSES, losses(game) + Stack.total(loss.stacks()));
        if (!before && awake(game)) game.tell("kwisatz.awake");
    }

    private static boolean inPlan(Table table, Side side) {
        return SELF.piece().equals(Plan.of(table, side).lineup().companion());
    }

    private static boolean awake(Table table) {
        return losses(table) >= LOSSES_TO_AWAKEN;
    }

    private static int losses(Table table) {
        return table.get(LOSSES).orElse(0);
    }
}
