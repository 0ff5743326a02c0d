package org.sietch.classic.phase.battle;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Side;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;

/** Traitor calls (BATTLE-16, BATTLE-17). */
final class Traitors implements Feature {
    @Override
    public void declare(Rules rules) {
        rules.rule("traitors")
                .modify(
                        Battles.TRAITOR_CARD,
                        Stage.BASE,
                        (table, side, none) -> Plan.of(table, side)
                                .lineup()
                                .disc(table)
                                .filter(Leader::hasTraitorCard)
                                .map(Leader::traitorCard))
                .extend(
                        Battles.CALLERS,
                        Stage.BASE,
                        (table, side) -> card(table, side).isPresent()
                                ? Few.of(side.seat()).concat(table.query(Battles.BACKERS, side))
                                : List.of());
    }

    /** Asks everyone who might call, and returns the sides whose leader turned traitor. */
    static List<Side> betrayed(Game game, Battle battle) {
        Map<Seat, Side> callers = new LinkedHashMap<>();
        battle.sides()
                .forEach(side ->
                        game.seenBy(null).query(Battles.CALLERS, side).forEach(seat -> callers.put(seat, side)));
        List<Seat> waiting = new ArrayList<>(callers.keySet());
        List<Seat> calling = new ArrayList<>();
        game.untilReady(
                () -> List.copyOf(waiting),
                Text.of("battle.ask-traitor"),
                seat -> actions(game, seat, Objects.requireNonNull(callers.get(seat)), calls -> {
                    waiting.remove(seat);
                    if (calls) calling.add(seat);
                }));
        callers.forEach((seat, side) -> {
            if (!calling.contains(seat)) return;
            Piece card = card(game, side).orElseThrow();
            game.show(card, Leaders.traitors(seat), Audience.ALL);
            game.set(Battles.TRAITOR_SHOWN, true);
            game.tell("battle.traitor", seat, card);
        });
        List<Side> betrayed = new ArrayList<>();
        callers.forEach((seat, side) -> {
            if (calling.contains(seat))
                game.happen(
                        Battles.CALL,
                        new Battles.Call(side, seat, card(game, side).orElseThrow()),
                        () -> betrayed.add(side.opponent()));
        });
        return Few.from(betrayed).distinct();
    }

    private static List<Action> actions(Game game, Seat caller, Side side, Consumer<Boolean> decided) {
        Piece card = card(game, side).orElseThrow();
        List<Action> actions = new ArrayList<>(Action.when(
                game.holds(Leaders.traitors(caller), card),
                () -> Action.of("call-traitor")
                        .labelled(Text.of("battle.call", card))
                        .then(answer -> decided.accept(true))));
        actions.addAll(game.offers(Battles.BEFORE_CALLING, caller, side));
        actions.add(Action.pass().then(answer -> decided.accept(false)));
        return actions;
    }

    /** The traitor card of the leader that a side faces. */
    private static Optional<Piece> card(Table table, Side side) {
        return table.query(Battles.TRAITOR_CARD, side.opponent());
    }
}
