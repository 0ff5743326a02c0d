package org.sietch.classic.faction.fremen;

import java.util.List;
import java.util.function.Function;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.desert.Storm;
import org.sietch.api.desert.Worms;
import org.sietch.api.forces.Cause;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Option;

/** Worms spare the Fremen and, if they wish, their ally, and can be ridden (FRE-7 to FRE-10, FRE-12). */
public final class WormRiders implements Feature {
    @Override
    public void declare(Rules rules) {
        Power survival = rules.power("fremen.survive-worm", "FRE-7").cancellable();
        Seat fremen = survival.holder();
        survival.guard(
                Forces.DOOMED,
                (game, loss) -> !(loss.cause().equals(Cause.WORM)
                        && loss.seat().equals(fremen)
                        && game.invoke(survival, fremen, Text.of("worm.spares"))));

        Power protection = rules.power("fremen.protect-ally", "FRE-12").cancellable();
        protection.guard(
                Forces.DOOMED,
                (game, loss) -> !(loss.cause().equals(Cause.WORM)
                        && Alliances.allied(game, fremen, loss.seat())
                        && protects(game, protection, loss)));

        Power riding = rules.power("fremen.ride", "FRE-8");
        riding.on(
                Worms.AFTER_NEXUS,
                (game, turn) -> game.list(Worms.APPEARED).forEach(territory -> offerRide(game, riding, territory)));
    }

    private static boolean protects(Game game, Power power, Forces.Loss loss) {
        Territory territory = loss.stacks().get(0).at().territory();
        boolean wanted = game.askWhile(
                        () -> Forces.present(game, loss.seat(), territory),
                        power.holder(),
                        Text.of("worm.ask-protect", loss.seat(), territory),
                        () -> Action.orPass(List.of(Action.of("protect-ally"))))
                .filter(answer -> !answer.passed())
                .isPresent();
        return wanted && game.invoke(power, loss.seat(), Text.of("worm.protects", loss.seat()));
    }

    private static void offerRide(Game game, Power power, Territory from) {
        Seat fremen = power.holder();
        List<Stack> riders = Forces.where(game, fremen, at -> at.isIn(from) && !Storm.covers(game, at));
        if (riders.isEmpty()) return;
        Function<Location, Entry> entry = to -> new Entry(fremen, to, Entry.Manner.RIDE, from);
        game.ask(
                fremen,
                Text.of("worm.ask-ride", from),
                () -> Action.orPass(List.of(Action.of("ride")
                        .creditedTo(power)
                        .field(
                                Forces.TO,
                                soFar -> Choice.among(Board.of(game).locations().stream()
                                        .filter(to -> !to.isIn(from))
                                        .map(to -> Option.of(to).closedIf(game.query(Forces.OBSTACLE, entry.apply(to))))
                                        .toList()))
                        .field(Forces.GROUP, soFar -> Forces.fromStacks(riders, 1, Stack.total(riders)))
                        .then(answer -> {
                            List<Stack> group = Stack.picked(answer.get(Forces.GROUP));
                            game.tell("worm.ridden", Stack.describe(group), from, answer.get(Forces.TO));
                            Forces.of(game).enter(game, entry.apply(answer.get(Forces.TO)), group);
                        }))));
    }
}
