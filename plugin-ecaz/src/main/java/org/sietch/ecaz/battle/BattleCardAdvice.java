package org.sietch.ecaz.battle;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Side;
import org.sietch.api.board.Board;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Amendment;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.cards.Cards;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Option;

/** Teaches bots to put the two cards in a slot that would be empty. */
final class BattleCardAdvice implements Feature {
    @Override
    public void declare(Rules rules) {
        rules.register(
                Handbook.ALL,
                new Handbook(
                        "ecaz-battle-cards",
                        List.of(
                                Advice.on(
                                        "battle-plan",
                                        (counsel, form) -> add(
                                                counsel,
                                                form,
                                                Reinforcements.CARD,
                                                BattleCardAdvice::worthReinforcing)),
                                Advice.on(
                                        "battle-plan",
                                        (counsel, form) -> add(
                                                counsel, form, HarassAndWithdraw.CARD, BattleCardAdvice::outnumbered)),
                                // Ordinary forces come first among the slots.
                                Advice.on(
                                        Reinforcements.PAY,
                                        (counsel, form) -> Suggestion.of(
                                                form.with(form.choice().preset().orElseThrow()), 1)))));
    }

    private static Optional<Suggestion> add(Counsel counsel, Draft form, Piece card, BiPredicate<Table, Side> useful) {
        Table table = counsel.table();
        if (!table.holds(Cards.hand(counsel.seat()), card)
                || !useful.test(table, Battle.sideOf(table, counsel.seat()).orElseThrow())) return Optional.empty();
        return Amendment.ofUsual(
                counsel,
                form,
                plan -> Stream.of("weapon", "defense")
                        .filter(slot -> Option.NONE.equals(plan.get(slot)))
                        .findFirst()
                        .map(slot -> Map.of(slot, card.id()))
                        .orElse(Map.of()));
    }

    private static boolean worthReinforcing(Table table, Side side) {
        return Board.of(table).land(side.territory()).stronghold()
                && !outnumbered(table, side)
                && Forces.inReserve(table, side.seat()) >= 2 * Reinforcements.PRICE;
    }

    private static boolean outnumbered(Table table, Side side) {
        return 2 * Stack.total(side.opponent().forces(table)) > 3 * Stack.total(side.forces(table));
    }
}
