package org.sietch.tleilaxu.revival;

import java.util.List;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.forces.Arrival;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Revival;
import org.sietch.api.forces.Stack;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.kernel.Game;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Option;
import org.sietch.tleilaxu.Tleilaxu;

/** While Tleilax is High, free revivals may go straight to a territory or a Homeworld (WORLD-30, WORLD-31). */
public final class Dispatch implements Feature {
    @Override
    public void declare(Rules rules) {
        Power power = rules.power("tleilaxu.send-revived", "WORLD-30").onlyIf(Homeworld::inPlay);
        power.on(Revival.RETURNED, (game, back) -> {
            if (!back.seat().equals(Tleilaxu.SEAT)
                    || back.free().isEmpty()
                    || !game.is(Revival.TO_HIGH_WORLD.about(Tleilaxu.SEAT))) return;
            game.withoutAnytime(() -> game.ask(
                    Tleilaxu.SEAT,
                    Text.of("dispatch.ask"),
                    () -> Action.orPass(
                            List.of(form(game, Forces.total(back.free())).creditedTo(power)))));
        });
    }

    private static Action form(Game game, int most) {
        return Action.of("send-revived")
                .field(
                        Forces.TO,
                        soFar -> Choice.among(Board.of(game).everywhere().stream()
                                .filter(land -> !Homeworld.isHome(game, Tleilaxu.SEAT, land.territory()))
                                .flatMap(land -> land.locations().stream())
                                .map(to -> Option.of(to).closedIf(game.query(Forces.OBSTACLE, entry(to))))
                                .toList()))
                .field(Forces.TROOPS, soFar -> Forces.fromReserves(game, Tleilaxu.SEAT, 1, most))
                .then(answer -> {
                    Location to = answer.get(Forces.TO);
                    List<Stack> sent = Forces.of(game).deploy(game, answer.get(Forces.TROOPS), to);
                    game.tell("dispatch.sent", Stack.describe(sent), to);
                    Forces.of(game).arrive(game, new Arrival(entry(to), sent, false));
                });
    }

    private static Entry entry(Location to) {
        return new Entry(Tleilaxu.SEAT, to, Entry.Manner.SEND, null);
    }
}
