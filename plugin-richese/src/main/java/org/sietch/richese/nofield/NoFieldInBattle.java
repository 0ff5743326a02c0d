package org.sietch.richese.nofield;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Side;
import org.sietch.api.content.Faction;
import org.sietch.api.content.ForceKind;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.richese.Richese;

/** A marker fights with the forces it will place, and is revealed with the plans (NOFIELD-40 to NOFIELD-48). */
public final class NoFieldInBattle implements Feature {
    @Override
    public void declare(Rules rules) {
        rules.rule("no-field-in-battle")
                .modify(Battles.POOL, NoFieldInBattle::withMarker)
                .modify(
                        Battles.ASKABLE,
                        (table, side, elements) -> fights(table, dialing(table, side))
                                ? Few.from(elements).filter(element -> element != Plan.Element.DIAL)
                                : elements)
                .extend(
                        Battles.PLAN_NOTES,
                        (table, side) -> Few.from(promised(table, dialing(table, side))
                                .map(coming -> Text.of(
                                        "no-field.pool",
                                        Stack.total(Forces.in(table, Richese.SEAT, side.territory())) - 1,
                                        coming))))
                .modify(
                        Forces.RESERVED,
                        (table, seat, reserved) -> seat.equals(Richese.SEAT)
                                ? reserved + table.get(Tokens.FIXED).orElse(0)
                                : reserved)
                .on(
                        Battles.PREPARING,
                        Battles.Preparation.GROUND,
                        (game, battle) -> battle.sides().forEach(side -> showToLead(game, side)))
                .on(
                        Battles.SEALED,
                        (game, side) ->
                                promised(game, side).ifPresent(coming -> game.set(Tokens.FIXED, coming, Richese.ALONE)))
                .on(Battles.REVEALED, Battles.Revelation.MARKERS, (game, battle) -> {
                    if (Few.from(battle.sides())
                            .anyMatch(side ->
                                    side.members(game).contains(Richese.SEAT) && fights(game, side.as(Richese.SEAT))))
                        Tokens.reveal(game);
                });
    }

    /** An ally that dials the forces of the Richese learns their pool, which is fixed from then on (NOFIELD-51). */
    private static void showToLead(Game game, Side side) {
        if (side.seat().equals(Richese.SEAT)) return;
        promised(game, dialing(game, side)).ifPresent(coming -> {
            Audience allies = Audience.of(Richese.SEAT, side.seat());
            game.disclose(allies, coming);
            game.set(Tokens.FIXED, coming, allies);
        });
    }

    private static Side dialing(Table table, Side side) {
        return side.as(side.dialer(table));
    }

    private static Map<ForceKind, Integer> withMarker(Table table, Side side, Map<ForceKind, Integer> real) {
        int coming = promised(table, side).orElse(0);
        if (coming == 0) return real;
        Map<ForceKind, Integer> pool = new LinkedHashMap<>(real);
        pool.merge(Faction.of(table, Richese.SEAT).forces().get(0), coming, Integer::sum);
        return pool;
    }

    private static Optional<Integer> promised(Table table, Side side) {
        return fights(table, side) ? Tokens.promised(table) : Optional.empty();
    }

    private static boolean fights(Table table, Side side) {
        return side.seat().equals(Richese.SEAT)
                && Tokens.marker(table)
                        .filter(marker -> marker.at().isIn(side.territory()))
                        .isPresent();
    }
}
