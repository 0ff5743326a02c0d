package org.sietch.homeworlds.world;

import java.util.List;
import java.util.Map;
import org.sietch.api.battle.Battles;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.content.Faction;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.homeworlds.common.Natives;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;

/** The Atreides world (WORLD-2 to WORLD-4). */
public final class Caladan implements Feature {
    private static final Seat ATREIDES = Natives.ATREIDES;

    @Override
    public void declare(Rules rules) {
        Power reinforcement = rules.openPower("caladan.reinforce", "WORLD-2");
        reinforcement.on(Battles.CONCLUDED, Battles.Aftermath.REINFORCEMENT, (game, result) -> {
            if (ATREIDES.equals(result.winner()))
                reinforce(game, reinforcement, result.battle().territory());
        });
        Natives.bar(rules, "caladan-low", ATREIDES, "atreides.see-spice", table -> Homeworld.isLow(table, ATREIDES));
        Power look = rules.openPower("caladan.see-lot", "WORLD-4");
        look.on(
                Auctions.LOT_OFFERED,
                (game, lot) -> Homeworld.occupier(game, ATREIDES)
                        .filter(occupier -> !Auctions.of(game).isFaceUp(game))
                        .ifPresent(occupier -> {
                            game.invoke(look, occupier, Text.of("caladan.looks", occupier));
                            Auctions.of(game).showLot(game, occupier);
                        }));
    }

    private static void reinforce(Game game, Power power, Territory territory) {
        List<Location> held = Few.from(Forces.in(game, ATREIDES, territory)).map(Stack::at);
        if (held.isEmpty() || !Homeworld.isHigh(game, ATREIDES) || Homeworld.isHome(game, ATREIDES, territory)) return;
        game.ask(
                        ATREIDES,
                        Text.of("caladan.ask", territory),
                        () -> Action.orPass(List.of(Action.of("caladan-reinforce")
                                .creditedTo(power)
                                .field(Forces.TO, soFar -> Choice.oneOf(held)))))
                .find(Forces.TO)
                .ifPresent(to -> {
                    Forces.of(game)
                            .deploy(
                                    game,
                                    Map.of(Faction.of(game, ATREIDES).forces().get(0), 1),
                                    to);
                    game.tell("caladan.reinforces", to);
                });
    }
}
