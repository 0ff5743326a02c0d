package org.sietch.classic.faction.emperor;

import java.util.List;
import java.util.Map;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.content.ForceKind;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Revival;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Allocation;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** The Emperor gives its ally spice, and pays for its extra revivals (EMP-4, EMP-5). */
public final class Patronage implements Feature {
    private static final int MOST_REVIVALS = 3;
    private static final Fact<Integer> REVIVED = Fact.of("emperor-extra-revivals", Integer.class, Lifetime.PHASE);
    private static final Field<Integer> COUNT = Field.named("count");

    @Override
    public void declare(Rules rules) {
        Power gifts = rules.power("emperor.gift", "EMP-4").cancellable(Lifetime.PHASE);
        gifts.anytime(
                "give-spice",
                (game, seat) -> Alliances.allyOf(game, seat)
                        .map(ally -> gift(game, gifts, ally))
                        .orElse(List.of()));

        Power revivals = rules.power("emperor.ally-revivals", "EMP-5").cancellable(Lifetime.TURN);
        revivals.offer(
                Revival.ACTIONS,
                (game, seat, same) -> Alliances.allyOf(game, seat)
                        .map(ally -> revival(game, revivals, ally))
                        .orElse(List.of()));
        rules.rule("emperor-attends-revival")
                .modify(
                        Revival.TAKES_PART,
                        (table, seat, already) ->
                                seat.equals(revivals.holder()) ? Revival.orAllyHasDead(table, seat, already) : already);
    }

    private static List<Action> gift(Game game, Power power, Seat ally) {
        Seat emperor = power.holder();
        int most = Spice.spendable(game, emperor, Purpose.OTHER);
        return Action.when(
                most > 0,
                () -> Action.of("give-spice")
                        .repeatable()
                        .field(Auctions.AMOUNT, soFar -> Choice.number(1, most))
                        .then(answer -> {
                            if (!game.invoke(power, emperor, Text.of("emperor.gift", ally))) return;
                            game.transfer(
                                    Spice.GOOD, answer.get(Auctions.AMOUNT), Spice.purse(emperor), Spice.purse(ally));
                            game.tell(
                                    Audience.of(emperor, ally),
                                    Text.of("emperor.gift-amount", answer.get(Auctions.AMOUNT)));
                        }));
    }

    private static List<Action> revival(Game game, Power power, Seat ally) {
        Seat emperor = power.holder();
        int used = game.get(REVIVED).orElse(0);
        int most = Math.min(
                Math.min(MOST_REVIVALS - used, Revival.of(game).revivable(game, ally)),
                Spice.spendable(game, emperor, Purpose.REVIVAL) / Revival.FORCE_PRICE);
        return Action.when(
                most > 0 && !game.is(Revival.STOPPED.about(ally)),
                () -> Action.of("revive-for-ally")
                        .field(COUNT, soFar -> Choice.number(1, most))
                        .priced(answer -> answer.get(COUNT) * Revival.FORCE_PRICE)
                        .then(answer -> {
                            int count = answer.get(COUNT);
                            if (!game.invoke(
                                            power,
                                            emperor,
                                            Text.of("emperor.revives", count, ally, count * Revival.FORCE_PRICE))
                                    || !Revival.declare(game, ally, Text.of("emperor.extra-forces", count))) return;
                            game.set(REVIVED, used + count);

                            game.withoutAnytime(() -> Revival.of(game)
                                    .revive(
                                            game,
                                            ally,
                                            chosen(game, ally, count),
                                            emperor,
                                            count * Revival.FORCE_PRICE));
                        }));
    }

    private static Map<ForceKind, Integer> chosen(Game game, Seat ally, int count) {
        Allocation<ForceKind> choice = Revival.of(game).choice(game, ally, count, count);
        if (choice.slots().size() == 1 || Revival.of(game).revivable(game, ally) == count)
            return choice.read(Forces.TROOPS.name(), choice.fill(count));
        return game.ask(
                        ally,
                        Text.of("emperor.ask-which", count),
                        () -> List.of(Action.of("revive-forces").field(Forces.TROOPS, soFar -> choice)))
                .get(Forces.TROOPS);
    }
}
