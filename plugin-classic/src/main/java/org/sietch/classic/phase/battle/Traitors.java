package org.sietch.classic.phase.battle;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Side;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;

/** Traitor calls (BATTLE-16, BATTLE-17). */
final class Traitors implements Feature {
    @Override
    public void declare(Rules rules) {
        rules.rule("traitors")
                .extend(
                        Battles.CALLERS,
                        Stage.BASE,
                        (table, side) -> card(table, side).isPresent() ? List.of(side.seat()) : List.of());
    }

    /** Asks everyone who might call, and returns the sides whose leader turned traitor. */
    static List<Side> betrayed(Game game, Battle battle) {
        Map<Seat, Side> callers = new LinkedHashMap<>();
        battle.sides()
                .forEach(side ->
                        game.seenBy(null).query(Battles.CALLERS, side).forEach(seat -> callers.put(seat, side)));
        List<Seat> calling = game
                .askAll(
                        List.copyOf(callers.keySet()),
                        Text.of("battle.ask-traitor"),
                        seat -> actions(game, seat, Objects.requireNonNull(callers.get(seat))))
                .stream()
                .filter(answer -> !answer.passed())
                .map(Answer::seat)
                .toList();
        callers.forEach((seat, side) -> {
            if (!calling.contains(seat)) return;
            Piece card = card(game, side).orElseThrow();
            game.show(card, Leaders.traitors(seat), Audience.ALL);
            game.set(Battles.TRAITOR_SHOWN, true);
            game.tell("battle.traitor", seat, card);
        });
        List<Side> betrayed = new ArrayList<>();
        for (Side side : battle.sides()) {
            boolean called = calling.contains(side.seat())
                    || calling.stream()
                            .filter(seat -> side.equals(callers.get(seat)))
                            .anyMatch(seat -> game.permit(Battles.CALL_FOR_ANOTHER, new Battles.Call(side, seat)));
            if (called) betrayed.add(side.opponent());
        }
        return betrayed;
    }

    private static List<Action> actions(Table table, Seat caller, Side side) {
        Piece card = card(table, side).orElseThrow();
        return Action.orPass(Action.when(
                table.pieces(Leaders.traitors(caller)).contains(card),
                () -> Action.of("call-traitor").labelled(Text.of("battle.call", card))));
    }

    /** The traitor card of the leader that a side faces. */
    private static Optional<Piece> card(Table table, Side side) {
        return Plan.of(table, side.opponent()).lineup().disc(table).map(Leader::traitorCard);
    }
}
