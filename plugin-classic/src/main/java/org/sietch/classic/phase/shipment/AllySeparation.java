package org.sietch.classic.phase.shipment;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sietch.api.board.Territory;
import org.sietch.api.forces.Cause;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.api.turn.Sequence;
import org.sietch.classic.pieces.ForceKeeper;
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

/** Allies may not stay together (ALLY-8, ALLY-9). */
final class AllySeparation implements Feature {
    private static final Cause CAUSE = new Cause("sharing");

    /** A territory that a seat shared with its ally when the game turn began. */
    public record Shared(Seat seat, Seat ally, Territory territory) {}

    /** What a seat had in its ally's territory before it shipped there. */
    public record Visit(Territory territory, int forces, boolean marker) {}

    private static final Fact<List<Shared>> SHARED = Fact.listOf("shared-at-turn-start", Shared.class, Lifetime.TURN);
    private static final Fact<Visit> VISIT = Fact.of("visit", Visit.class, Lifetime.PHASE);

    @Override
    public void declare(Rules rules) {
        rules.rule("allies-separate")
                .on(Forces.UNMASKED, AllySeparation::noteReveal)
                .on(Alliances.BROKEN, (game, pair) -> pair.forEach(seat -> game.clear(VISIT.about(seat))))
                .atStartOf(Phases.STORM, game -> {
                    for (Seat seat : game.seats()) {
                        for (Territory territory : Forces.territories(game, seat)) {
                            if (!ForceKeeper.allyIsIn(game, seat, territory)) continue;
                            game.append(
                                    SHARED,
                                    new Shared(
                                            seat, Alliances.allyOf(game, seat).orElseThrow(), territory),
                                    Audience.ALL);
                        }
                    }
                });
    }

    /** Called just before a shipment lands. */
    static void noteShipment(Game game, Seat seat, Territory territory) {
        if (!ForceKeeper.allyIsIn(game, seat, territory)) return;
        List<Stack> before = Forces.in(game, seat, territory);
        game.set(
                VISIT.about(seat),
                new Visit(territory, Stack.total(real(before)), Few.from(before).anyMatch(Stack::marker)));
    }

    /** The forces of a marker that was there before the shipment were there before it too. */
    private static void noteReveal(Game game, Stack placed) {
        Fact<Visit> fact = VISIT.about(placed.owner());
        game.get(fact)
                .filter(visit -> visit.marker() && placed.at().isIn(visit.territory()))
                .ifPresent(
                        visit -> game.set(fact, new Visit(visit.territory(), visit.forces() + placed.count(), false)));
    }

    static List<Text> warnings(Table table, Seat seat) {
        return Stream.concat(overdue(table, seat).stream(), overstay(table, seat).map(Visit::territory).stream())
                .distinct()
                .map(territory -> Text.of("shipment.must-leave", territory))
                .toList();
    }

    static void enforce(Game game, Seat seat) {
        Forces forces = Forces.of(game);
        overdue(game, seat).forEach(territory -> forces.destroy(game, seat, at -> at.isIn(territory), CAUSE));
        overstay(game, seat).ifPresent(visit -> {
            List<Stack> there = Forces.in(game, seat, visit.territory());
            List<Stack> liable = visit.marker() ? real(there) : forces.unmask(game, there);
            game.withoutAnytime(() -> forces.lose(game, liable, Stack.total(liable) - visit.forces(), CAUSE));
        });
    }

    /** Where this seat, as the second of two allies to finish, loses everything. */
    private static List<Territory> overdue(Table table, Seat seat) {
        return Few.from(table.list(SHARED))
                .filter(shared -> shared.seat().equals(seat)
                        && Alliances.allied(table, seat, shared.ally())
                        && Sequence.of(table).acted().contains(shared.ally()))
                .map(Shared::territory)
                .filter(territory ->
                        Forces.present(table, seat, territory) && ForceKeeper.allyIsIn(table, seat, territory));
    }

    private static Optional<Visit> overstay(Table table, Seat seat) {
        return table.get(VISIT.about(seat)).filter(visit -> {
            List<Stack> there = Forces.in(table, seat, visit.territory());
            boolean more = Stack.total(real(there)) > visit.forces()
                    || (!visit.marker() && Few.from(there).anyMatch(Stack::marker));
            return more && ForceKeeper.allyIsIn(table, seat, visit.territory());
        });
    }

    private static List<Stack> real(List<Stack> stacks) {
        return Few.from(stacks).filter(stack -> !stack.marker());
    }
}
