package org.sietch.classic.phase.battle;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Dial;
import org.sietch.api.battle.Side;
import org.sietch.api.board.Board;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Amendment;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Stack;
import org.sietch.kernel.Few;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Query;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Option;

/** Teaches bots when to bring a weapon that strikes both leaders, and when to use it. */
final class WeaponAdvice implements Feature {
    @Override
    public void declare(Rules rules) {
        rules.register(
                Handbook.ALL,
                new Handbook(
                        "weapons",
                        List.of(
                                Advice.on("battle-plan", WeaponAdvice::gas),
                                Advice.on("battle-plan", WeaponAdvice::barrage),
                                Advice.worth(Weapons.USE, WeaponAdvice::gain))));
    }

    /** Gas need not be used, so it is better than an empty slot. */
    private static Optional<Suggestion> gas(Counsel counsel, Draft form) {
        return held(counsel, Card.GAS)
                .flatMap(card -> Amendment.ofUsual(
                        counsel,
                        form,
                        plan -> Option.NONE.equals(plan.get("weapon")) && !Option.NONE.equals(plan.get("leader"))
                                ? Map.of("weapon", card.id())
                                : Map.of()));
    }

    /** With a dial that the other side cannot match, a barrage makes a stronghold certain. */
    private static Optional<Suggestion> barrage(Counsel counsel, Draft form) {
        Table table = counsel.table();
        Side own = Battle.sideOf(table, counsel.seat()).orElseThrow();
        Optional<Piece> card = held(counsel, Card.BARRAGE);
        if (card.isEmpty() || !Board.of(table).land(own.territory()).stronghold()) return Optional.empty();
        int enough = mostHalves(table, own.opponent()) + (table.query(Battles.WINS_TIES, own) ? 0 : 1);
        Optional<Dial> dial = Battles.of(table).plans(table, own).dials().stream()
                .filter(each ->
                        each.halves() >= enough && each.halves() < 2 * Forces.total(table.query(Battles.POOL, own)))
                .min(Comparator.comparingInt(Dial::halves).thenComparingInt(each -> -each.spice()));
        Optional<Leader> weakest = Leaders.available(table, own.seat(), own.territory()).stream()
                .min(Comparator.comparingInt(Leader::strength));
        if (dial.isEmpty() || weakest.isEmpty()) return Optional.empty();
        return Amendment.ofUsual(
                        counsel,
                        form,
                        plan -> Map.of(
                                "leader",
                                weakest.get().id(),
                                "weapon",
                                card.get().id(),
                                "dial",
                                Dial.written(dial.get().halves()),
                                "spice",
                                String.valueOf(dial.get().spice())))
                .map(strike -> strike.plus(1));
    }

    /** A marker might hide five forces. */
    private static int mostHalves(Table table, Side side) {
        return Few.from(table.query(Battles.TROOPS, side)).sum(troop -> troop.count() * troop.supported())
                + (Few.from(side.forces(table)).anyMatch(Stack::marker) ? 10 : 0);
    }

    private static Optional<Piece> held(Counsel counsel, String trait) {
        return Few.from(counsel.table().pieces(Cards.hand(counsel.seat())))
                .first(card -> Card.of(counsel.table(), card).has(trait));
    }

    /** Gas is worth using only to turn a defeat into a win on the dials. */
    private static double gain(Counsel counsel) {
        Table table = counsel.table();
        Side own = Battle.sideOf(table, counsel.seat()).orElseThrow();
        return !wins(table, own, Battles.TOTAL) && wins(table, own, Battles.DIALED) ? 1 : 0;
    }

    private static boolean wins(Table table, Side own, Query<Side, Integer> measure) {
        int lead = table.query(measure, own) - table.query(measure, own.opponent());
        return lead > 0 || (lead == 0 && table.query(Battles.WINS_TIES, own));
    }
}
