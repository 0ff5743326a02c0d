package org.sietch.bots.judgement;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Side;
import org.sietch.api.battle.Troop;
import org.sietch.api.board.Territory;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Derived;

/**
 * One seat's forces and what each counts for. Most decisions come after only one seat has moved, so these are kept.
 *
 * @param kinds what one force of each kind counts for, of the kinds that it has anywhere
 */
record Army(Few<Camp> camps, Few<Troop> kinds) {
    private static final Derived<Seat, Army> OF_SEAT = Derived.of(Army::survey);

    /** @param one what each force counts for. A marker's is left to the survey, since only its owner knows. */
    record Camp(Stack stack, Territory territory, Load one, boolean passive) {}

    static Army of(Table table, Seat seat) {
        return table.recall(OF_SEAT, seat);
    }

    /** Null for a kind that it has nowhere. */
    @Nullable
    Load one(String kind) {
        return one(kinds, kind);
    }

    /** A battle that a stack might be in. Its foe is its own seat, so that no advantage against one faction counts. */
    static Side side(Stack stack) {
        return new Battle(stack.at().territory(), stack.owner(), stack.owner()).side(stack.owner());
    }

    private static Army survey(Table table, Seat seat) {
        Few<Stack> stacks = Few.from(Forces.where(table, seat, any -> true));
        Few<Troop> kinds = Few.of();
        for (Stack stack : stacks) {
            if (!stack.marker() && one(kinds, stack.kind()) == null)
                kinds = kinds.concat(table.query(Battles.TROOPS, side(stack)));
        }
        Few<Troop> known = kinds;
        return new Army(
                stacks.map(stack -> new Camp(
                        stack,
                        stack.at().territory(),
                        Objects.requireNonNullElse(one(known, stack.kind()), Load.NONE),
                        !Forces.occupies(table, seat, stack.at().territory()))),
                kinds);
    }

    private static @Nullable Load one(Few<Troop> kinds, String kind) {
        for (Troop troop : kinds) {
            if (troop.kind().id().equals(kind)) return new Load(1, troop.supported() / 2.0, troop.unsupported() / 2.0);
        }
        return null;
    }
}
