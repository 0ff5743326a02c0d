package org.sietch.classic.faction.guild;

import java.util.List;
import org.sietch.api.shipping.Shipping;
import org.sietch.api.turn.Sequence;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Routine;

/** The Guild takes its turn when it likes (GUILD-11 to GUILD-13). */
public final class TurnOutOfOrder implements Feature {
    private static final Text ASK = Text.of("guild.ask-now");
    private static final Fact<Boolean> LEFT_ORDER = Fact.flag("guild-left-order", Lifetime.PHASE);

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("guild.turn-order", "GUILD-11").advanced().cancellable(Lifetime.PHASE);
        if (rules.advanced())
            rules.register(
                    Routine.ALL,
                    new Routine(
                            "ship-last",
                            true,
                            null,
                            (known, seat, prompt, limit) -> prompt.action(Action.PASS)
                                    .filter(wait -> prompt.title().equals(ASK))));
        power.on(Shipping.TURN_DUE, (game, due) -> {
            Seat guild = power.holder();
            if (game.cancelled(power, guild)) return;
            game.askWhile(
                            () -> hasChoice(Sequence.of(game), guild),
                            guild,
                            ASK,
                            () -> List.of(Action.of("go-now"), Action.pass().labelled(Text.of("guild.wait"))))
                    .ifPresent(answer -> reorder(game, power, !answer.passed()));
        });
    }

    /** A seat that a card has put first or last stays there. */
    private static boolean hasChoice(Sequence order, Seat guild) {
        List<Seat> movable =
                Few.from(order.waiting()).filter(seat -> !order.fixed().contains(seat));
        return movable.contains(guild)
                && movable.size() > 1
                && movable.contains(order.waiting().get(0));
    }

    private static void reorder(Game game, Power power, boolean now) {
        Seat guild = power.holder();
        if (now == Sequence.isUp(game, guild)) return;
        if (!game.is(LEFT_ORDER) && !game.invoke(power, guild, Text.of(now ? "guild.goes-early" : "guild.delays")))
            return;
        game.set(LEFT_ORDER, true);
        Sequence.change(game, order -> order.placed(guild, now ? 0 : 1));
    }
}
