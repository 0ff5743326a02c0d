package org.sietch.classic.faction.benegesserit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Location;
import org.sietch.api.content.Faction;
import org.sietch.api.forces.Arrival;
import org.sietch.api.forces.Forces;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;

/** A free force comes along with another faction's shipment (BG-5, BG-19). */
public final class Accompany implements Feature {
    @Override
    public void declare(Rules rules) {
        Power power = rules.power("bene-gesserit.accompany", "BG-5").cancellable();
        Seat sisters = power.holder();
        power.on(Arrival.ARRIVED, Arrival.Reaction.ACCOMPANY, (game, arrival) -> {
            if (!arrival.offPlanet() || arrival.seat().equals(sisters) || Forces.inReserve(game, sisters) == 0) return;
            Answer answer = game.ask(
                    sisters,
                    Text.of("accompany.ask", arrival.seat()),
                    () -> Action.orPass(Action.when(
                            Forces.spare(game, sisters) > 0,
                            () -> Action.of("accompany")
                                    .field(Forces.TO, soFar -> Choice.oneOf(destinations(game, sisters, arrival))))));
            if (answer.passed()) return;
            Location to = answer.get(Forces.TO);
            if (!game.invoke(power, sisters, Text.of("accompany.sends", to))) return;
            Forces.of(game)
                    .deploy(game, Map.of(Faction.of(game, sisters).forces().get(0), 1), to);
            if (!Board.of(game).land(to.territory()).haven()) Advisors.addFreeAdvisor(game, to.territory());
        });
    }

    private static List<Location> destinations(Table table, Seat sisters, Arrival arrival) {
        List<Location> destinations = new ArrayList<>();
        Board.of(table).lands().stream().filter(Land::haven).forEach(land -> destinations.addAll(land.locations()));
        if (table.setup().advanced() && !Forces.occupies(table, sisters, arrival.territory()))
            destinations.add(arrival.entry().to());
        return destinations;
    }
}
