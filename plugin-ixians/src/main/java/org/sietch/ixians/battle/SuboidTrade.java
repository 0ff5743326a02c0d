package org.sietch.ixians.battle;

import java.util.List;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Side;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.content.ForceKind;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.ixians.Ixians;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Allocation;
import org.sietch.kernel.prompt.Answer;

/** After a win, surviving suboids may go to the Tanks in the place of lost cyborgs (IX-16, IX-17). */
public final class SuboidTrade implements Feature {
    private static final String TRADE = "trade-suboids";

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("ixians.suboid-trade", "IX-16").cancellable();
        // A Ghola card played meanwhile could take the lost cyborgs out of the Tanks.
        power.on(Battles.LOSSES_TAKEN, (game, casualties) -> game.withoutAnytime(() -> offer(game, power, casualties)));
        rules.register(Handbook.ALL, new Handbook("suboid-trade", List.of(Advice.on(TRADE, (counsel, form) -> {
            Allocation<?> suboids = (Allocation<?>) form.choice();
            return Suggestion.of(form.with(suboids.fill(suboids.max())), suboids.max());
        }))));
    }

    static List<Stack> suboids(Table table, Side side) {
        return Few.from(side.forces(table)).filter(stack -> stack.kind().equals(Ixians.SUBOID));
    }

    private static void offer(Game game, Power power, Battles.Casualties casualties) {
        Seat ixians = power.holder();
        int lost = casualties.forces().getOrDefault(game.lookup(ForceKind.ALL, Ixians.CYBORG), 0);
        List<Stack> survivors = suboids(game, casualties.side());
        if (lost == 0 || survivors.isEmpty()) return;
        Answer answer = game.ask(
                ixians,
                Text.of("suboids.ask-trade"),
                () -> Action.orPass(
                        List.of(Action.of(TRADE).field(Forces.GROUP, soFar -> Forces.fromStacks(survivors, 1, lost)))));
        if (answer.passed()) return;
        List<Stack> traded = Stack.picked(answer.get(Forces.GROUP));
        if (!game.invoke(power, ixians, Text.of("suboids.trades", Stack.describe(traded)))) return;
        for (Stack stack : traded) {
            game.transfer(Ixians.SUBOID, stack.count(), stack.at().place(), Forces.tanks(ixians));
            game.transfer(
                    Ixians.CYBORG,
                    stack.count(),
                    Forces.tanks(ixians),
                    stack.at().place());
        }
    }
}
