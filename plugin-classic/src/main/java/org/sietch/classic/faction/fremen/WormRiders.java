package org.sietch.classic.faction.fremen;

import java.util.List;
import java.util.function.Function;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Territory;
import org.sietch.api.desert.Storm;
import org.sietch.api.desert.Worms;
import org.sietch.api.forces.Cause;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.api.shipping.Movement;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Option;

/** Worms spare the Fremen and, if they wish, their ally, and can be ridden (FRE-7 to FRE-10, FRE-12). */
public final class WormRiders implements Feature {
    /** Where a worm of this blow found nobody. */
    private static final Fact<List<Territory>> UNRIDDEN =
            Fact.listOf("worms-in-empty-territories", Territory.class, Lifetime.PHASE);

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
        NexusEffect cunning =
                NexusEffect.declare(rules, fremen.id(), NexusCards.Panel.CUNNING, "distant-ride", "NCARD-13");
        cunning.power().on(Worms.SURFACED, (game, worm) -> {
            if (game.query(Worms.ORDINARY, worm)
                    && Few.from(game.seats()).noneMatch(seat -> Forces.present(game, seat, worm.territory())))
                game.append(UNRIDDEN, worm.territory(), Audience.ALL);
        });
        riding.on(Worms.AFTER_NEXUS, (game, turn) -> {
            game.list(Worms.APPEARED).stream()
                    .filter(worm -> game.query(Worms.ORDINARY, worm))
                    .forEach(worm -> offerRide(game, riding, worm.territory()));
            game.list(UNRIDDEN).forEach(territory -> offerDistantRide(game, survival, cunning, territory));
            game.clear(UNRIDDEN);
        });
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

    private static void offerRide(Game game, Power riding, Territory from) {
        Seat fremen = riding.holder();
        if (game.is(Worms.GROUNDED.about(fremen)) || riders(game, fremen, from).isEmpty()) return;
        Answer answer = game.ask(
                fremen,
                Text.of("worm.ask-ride", from),
                () -> Action.orPass(List.of(fields(game, Action.of("ride").creditedTo(riding), soFar -> from))));
        if (!answer.passed()) ride(game, answer, from);
    }

    /** Karama can cancel it as it cancels their bond with any worm (NEXUS-22). */
    private static void offerDistantRide(Game game, Power survival, NexusEffect cunning, Territory worm) {
        Seat fremen = survival.holder();
        List<Territory> origins = Few.from(Forces.territories(game, fremen))
                .filter(from -> Board.of(game).land(from).terrain() == Land.Terrain.SAND
                        && !riders(game, fremen, from).isEmpty());
        if (game.is(Worms.GROUNDED.about(fremen)) || origins.isEmpty()) return;
        cunning.window(
                        game,
                        Text.of("worm.cunning-window", worm),
                        List.of(fremen),
                        () -> List.of(fields(
                                game,
                                cunning.action().field(Forces.FROM, soFar -> Choice.oneOf(origins)),
                                soFar -> soFar.get(Forces.FROM))))
                .filter(answer -> game.invoke(survival, fremen, Text.of("worm.called", answer.get(Forces.FROM))))
                .ifPresent(answer -> ride(game, answer, answer.get(Forces.FROM)));
    }

    private static Action fields(Table table, Action action, Function<Answer, Territory> from) {
        return action.field(
                        Forces.TO,
                        soFar -> Choice.among(Few.from(Board.of(table).locations())
                                .filter(to -> !to.isIn(from.apply(soFar)))
                                .map(to -> Option.of(to)
                                        .closedIf(table.query(
                                                Forces.OBSTACLE,
                                                new Entry(soFar.seat(), to, Entry.Manner.RIDE, from.apply(soFar)))))))
                .field(Forces.GROUP, soFar -> {
                    List<Stack> riders = riders(table, soFar.seat(), from.apply(soFar));
                    return Forces.fromStacks(riders, 1, Stack.total(riders));
                });
    }

    private static void ride(Game game, Answer answer, Territory from) {
        List<Stack> group = Stack.picked(answer.get(Forces.GROUP));
        Entry entry = new Entry(answer.seat(), answer.get(Forces.TO), Entry.Manner.RIDE, from);
        game.tell("worm.ridden", Stack.describe(group), from, entry.to());
        if (game.permit(Movement.DECLARED, entry)) Forces.of(game).enter(game, entry, group);
    }

    private static List<Stack> riders(Table table, Seat fremen, Territory from) {
        return Forces.where(table, fremen, at -> at.isIn(from) && !Storm.covers(table, at));
    }
}
