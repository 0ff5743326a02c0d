package org.sietch.homeworlds.world;

import java.util.List;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.forces.Forces;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.homeworlds.common.Natives;
import org.sietch.homeworlds.common.Worlds;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Option;

/** CHOAM's world, where being Low is the advantage (WORLD-35 to WORLD-38). */
public final class Tupile implements Feature {
    private static final Seat CHOAM = Natives.CHOAM;

    private enum Counted {
        WEAPONS,
        DEFENSES
    }

    private static final Fact<Boolean> QUESTIONED = Fact.flag("tupile-questioned", Lifetime.GAME);

    /** The seats whose hand limit was raised when the game last settled. */
    private static final Fact<List<Seat>> ENLARGED = Fact.listOf("tupile-larger-hands", Seat.class, Lifetime.GAME);

    private static final Field<Counted> COUNTED = Field.named("counted");

    @Override
    public void declare(Rules rules) {
        rules.openPower("tupile.question", "WORLD-35")
                .offer(Game.AT_REST, (game, seat, turn) -> seat.equals(CHOAM) ? question(game) : List.of());
        rules.rule("tupile-occupied")
                .modify(Worlds.RELIEF, (table, seat, relief) -> relief && !(seat.equals(CHOAM) && occupied(table)))
                .modify(
                        Cards.HAND_LIMIT,
                        (table, seat, limit) ->
                                Homeworld.occupyingSide(table, CHOAM).contains(seat) ? limit + 1 : limit)
                .on(Game.SETTLE, Stage.OVERRIDE, (game, turn) -> {
                    List<Seat> now = Homeworld.occupyingSide(game, CHOAM);
                    List<Seat> before = game.list(ENLARGED);
                    if (now.equals(before)) return;
                    game.set(ENLARGED, now);
                    before.stream()
                            .filter(seat -> !now.contains(seat))
                            .forEach(seat -> Cards.demandDiscard(game, seat));
                });
    }

    private static boolean occupied(Table table) {
        return Homeworld.occupier(table, CHOAM).isPresent();
    }

    private static List<Action> question(Game game) {
        if (!Homeworld.isLow(game, CHOAM) || occupied(game)) return List.of();
        List<Seat> targets = Few.from(Alliances.others(game, CHOAM))
                .filter(seat ->
                        !game.is(QUESTIONED.about(seat)) && (visits(game, seat, CHOAM) || visits(game, CHOAM, seat)));
        return Action.when(
                !targets.isEmpty(),
                () -> Action.of("tupile-question")
                        .field(Cards.TARGET, soFar -> Choice.oneOf(targets))
                        .field(COUNTED, soFar -> Choice.oneOfConstants(List.of(Counted.values())))
                        .then(answer -> ask(game, answer.get(Cards.TARGET), answer.get(COUNTED))));
    }

    private static boolean visits(Table table, Seat visitor, Seat host) {
        return Worlds.of(table, host).anyMatch(world -> Forces.present(table, visitor, world.id()));
    }

    private static void ask(Game game, Seat target, Counted counted) {
        int cards = Few.from(game.pieces(Cards.hand(target)))
                .map(card -> Card.of(game, card))
                .filter(counted == Counted.WEAPONS ? Card::weapon : Card::defense)
                .size();
        Text reply = Text.of(
                "tupile.reply",
                target,
                Spice.of(game, target),
                Option.ofConstant(counted).label(),
                cards);
        game.set(QUESTIONED.about(target), true);
        game.tell("tupile.asks", target);
        game.disclose(Audience.of(CHOAM), reply);
        game.tell(Audience.of(CHOAM), reply);
    }
}
