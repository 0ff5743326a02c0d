package org.sietch.choam.advice;

import org.sietch.api.bots.Amendment;
import org.sietch.api.board.Board;
import org.sietch.api.content.Card;
import org.sietch.api.cards.Cards;
import java.util.Comparator;
import org.sietch.api.battle.Dial;
import org.sietch.kernel.prompt.Draft;
import org.sietch.api.forces.Forces;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import java.util.Map;
import org.sietch.kernel.prompt.Option;
import java.util.Optional;
import org.sietch.api.forces.Stack;
import org.sietch.api.bots.Suggestion;
import java.util.List;
import java.util.function.ToIntFunction;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Side;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Handbook;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

/** Teaches bots when to bring Poison Tooth and Artillery Strike, and when to bite. */
public final class WeaponHandbook implements Feature {
    private static final String TOOTH = "poison-tooth";
private static final String ARTILLERY = "artillery-strike";

@Override
public void declare(Rules rules) {
        rules.register(
                Handbook.ALL,
                new Handbook("choam-richese-cards", List.of(Advice.on("battle-plan", WeaponHandbook::tooth), Advice.on("battle-plan", WeaponHandbook::artillery), Advice.worth("use-poison-tooth", WeaponHandbook::gain))));
}

/** The tooth need not be used, so it is better than an empty slot. */
private static Optional<Suggestion> tooth(Counsel counsel, Draft form) {
if (!holds(counsel, TOOTH)) return Optional.empty();
return Amendment.ofUsual(counsel, form, plan -> Option.NONE.equals(plan.get("weapon")) && !Option.NONE.equals(plan.get("leader")) ? Map.of("weapon", TOOTH) : Map.of());
}

/** With a dial that the other side cannot match, the strike makes a stronghold certain. */
private static Optional<Suggestion> artillery(Counsel counsel, Draft form) {
Table table = counsel.table();
Side own = Battle.sideOf(table, counsel.seat()).orElseThrow();
if (!holds(counsel, ARTILLERY) || !Board.of(table).land(own.territory()).stronghold()) return Optional.empty();
int enough = mostHalves(table, own.opponent()) + (table.query(Battles.WINS_TIES, own) ? 0 : 1);
Optional<Dial> dial = Battles.of(table).plans(table, own).dials().stream()
.filter(each -> each.halves() >= enough && each.halves() < 2 * Forces.total(table.query(Battles.POOL, own)))
.min(Comparator.comparingInt(Dial::halves).thenComparingInt(each -> -each.spice()));
Optional<Leader> weakest = Leaders.available(table, own.seat(), own.territory()).stream().min(Comparator.comparingInt(Leader::strength));
if (dial.isEmpty() || weakest.isEmpty()) return Optional.empty();
return Amendment.ofUsual(counsel, form, plan -> Map.of("leader", weakest.get().id(), "weapon", ARTILLERY, "dial", Dial.written(dial.get().halves()), "spice", String.valueOf(dial.get().spice())))
.map(strike -> strike.plus(1));
}

/** A marker might hide five forces. */
private static int mostHalves(Table table, Side side) {
return table.query(Battles.TROOPS, side).stream().mapToInt(troop -> troop.count() * troop.supported()).sum()
+ (Forces.in(table, side.seat(), side.territory()).stream().anyMatch(Stack::marker) ? 10 : 0);
}

private static boolean holds(Counsel counsel, String card) {
return counsel.table().pieces(Cards.hand(counsel.seat())).contains(Card.piece(card));
}

    /** It is worth using only to turn a defeat into a win on the dials. */
    private static double gain(Counsel counsel) {
        Table table = counsel.table();
        Side own = Battle.sideOf(table, counsel.seat()).orElseThrow();
        ToIntFunction<Side> dial = side -> Plan.of(table, side).dial().halves();
        return !wins(table, own, side -> table.query(Battles.TOTAL, side)) && wins(table, own, dial) ? 1 : 0;
    }

    private static boolean wins(Table table, Side own, ToIntFunction<Side> total) {
        int lead = total.applyAsInt(own) - total.applyAsInt(own.opponent());
        return lead > 0 || (lead == 0 && table.query(Battles.WINS_TIES, own));
    }
}
