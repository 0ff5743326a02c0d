package org.sietch.classic.faction.benegesserit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Location;
import org.sietch.api.content.Faction;
import org.sietch.api.forces.Arrival;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.shipping.Shipping;
import org.sietch.classic.pieces.ForceKeeper;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** A free force comes along with another faction's shipment (BG-5, BG-19). */
public final class Accompany implements Feature {
    private static final Field<Integer> COUNT = Field.named("count");

    /** Kept about the shipper, until the reactions to its own arrival are over. */
    private static final Fact<Arrival> FOLLOWING = Fact.of("accompanying", Arrival.class, Arrival.LIFETIME);

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("bene-gesserit.accompany", "BG-5").cancellable();
        Seat sisters = power.holder();
        power.on(Arrival.ARRIVED, Arrival.Reaction.ACCOMPANY, (game, arrival) -> {
                    if (!arrival.offPlanet()
                            || arrival.seat().equals(sisters)
                            || Forces.inReserve(game, sisters) == 0
                            || game.cancelled(power, sisters)
                            || !Board.of(game).land(arrival.territory()).onMap()) return;
                    Answer answer = game.ask(
                            sisters,
                            Text.of("accompany.ask", arrival.seat()),
                            () -> Action.orPass(Action.when(
                                    Forces.spare(game, sisters) > 0,
                                    () -> Action.of("accompany")
                                            .field(
                                                    Forces.TO,
                                                    soFar -> Choice.oneOf(destinations(game, sisters, arrival)))
                                            .fieldIf(
                                                    soFar -> most(game, sisters, soFar.get(Forces.TO)) > 1,
                                                    COUNT,
                                                    soFar -> Choice.number(
                                                            1, most(game, sisters, soFar.get(Forces.TO)))))));
                    if (answer.passed()) return;
                    Location to = answer.get(Forces.TO);
                    if (!game.invoke(power, sisters, Text.of("accompany.sends", to))) return;
                    List<Stack> sent = Forces.of(game)
                            .deploy(
                                    game,
                                    Map.of(
                                            Faction.of(game, sisters).forces().get(0),
                                            answer.find(COUNT).orElse(1)),
                                    to);
                    Arrival own = new Arrival(new Entry(sisters, to, Entry.Manner.ACCOMPANY, null), sent, true);
                    game.fire(Arrival.PLACED, own);
                    if (!Board.of(game).land(to.territory()).haven()) Advisors.addFreeAdvisor(game, to.territory());
                    game.set(FOLLOWING.about(arrival.seat()), own);
                })
                .on(Arrival.ARRIVED, Arrival.Reaction.FOLLOWERS, (game, arrival) -> {
                    Fact<Arrival> following = FOLLOWING.about(arrival.seat());
                    game.get(following).filter(own -> arrival.offPlanet()).ifPresent(own -> {
                        game.clear(following);
                        if (Forces.present(game, sisters, own.territory())) ForceKeeper.react(game, own);
                    });
                });
    }

    private static int most(Table table, Seat sisters, Location to) {
        return Math.min(
                Forces.spare(table, sisters),
                table.query(Shipping.ESCORT, new Entry(sisters, to, Entry.Manner.ACCOMPANY, null)));
    }

    private static List<Location> destinations(Table table, Seat sisters, Arrival arrival) {
        List<Location> destinations = new ArrayList<>();
        Board.of(table).lands().stream().filter(Land::haven).forEach(land -> destinations.addAll(land.locations()));
        if (table.setup().advanced() && !Forces.occupies(table, sisters, arrival.territory()))
            destinations.add(arrival.entry().to());
        return destinations;
    }
}
