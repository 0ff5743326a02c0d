package org.sietch.nexus.card;

import java.util.List;
import java.util.function.BiFunction;
import org.sietch.api.battle.Battles;
import org.sietch.api.forces.Leaders;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** Voids a Harkonnen traitor, or exchanges traitor cards (NCARD-7 to NCARD-10). */
public final class HarkonnenCard extends NexusCard {
    private static final Fact<Boolean> OWED = Fact.flag("harkonnen-owed-a-traitor", Lifetime.TURN);
    private static final Field<List<Piece>> RETURNED = Field.named("cards");

    public HarkonnenCard() {
        super("harkonnen");
    }

    @Override
    public void declare(Rules rules) {
        NexusEffect voiding = betrayal(rules, "void-traitor", "NCARD-7");
        voiding.power()
                .guard(Battles.CALL, Stage.OVERRIDE, (game, call) -> {
                    if (!call.caller().equals(faction) || !anyoneUses(game, voiding)) return true;
                    Leaders.of(game).returnTraitors(game, Leaders.traitors(faction), List.of(call.card()));
                    game.set(OWED, true);
                    return false;
                })
                .atStartOf(Phases.MENTAT, game -> {
                    if (game.is(OWED)) Leaders.of(game).drawTraitors(game, faction, 1);
                });

        NexusEffect one = cunning(rules, "exchange-traitor", "NCARD-9");
        BiFunction<Game, Seat, List<Action>> option =
                (game, seat) -> one.option(game, seat, () -> true, action -> action, answer -> exchange(game, seat, 1));
        one.power()
                .offer(Game.AT_REST, (game, seat, turn) -> option.apply(game, seat))
                .offer(Battles.BEFORE_CALLING, (game, seat, side) -> option.apply(game, seat));

        NexusEffect two = secretAlly(rules, "exchange-traitors", "NCARD-10");
        two.power()
                .atStartOf(
                        Phases.MENTAT,
                        game -> two.window(game, title(two), game.seats(), () -> List.of(two.action()))
                                .ifPresent(answer -> exchange(game, answer.seat(), 2)));
    }

    private static void exchange(Game game, Seat seat, int most) {
        int count = Math.min(most, game.size(Leaders.TRAITOR_DECK));
        Leaders.of(game).drawTraitors(game, seat, count);
        List<Piece> unrevealed = Leaders.unrevealed(game, seat);
        game.withoutAnytime(() -> Leaders.of(game)
                .returnTraitors(
                        game,
                        Leaders.traitors(seat),
                        game.ask(
                                        seat,
                                        Text.of("harkonnen-card.ask", count),
                                        () -> List.of(Action.of("return-traitors")
                                                .field(RETURNED, soFar -> Choice.someOf(unrevealed, count, count))))
                                .get(RETURNED)));
    }
}
