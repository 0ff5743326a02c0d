package org.sietch.classic.faction.benegesserit;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.content.Faction;
import org.sietch.api.forces.Arrival;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.shipping.Movement;
import org.sietch.api.turn.Phases;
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
import org.sietch.kernel.prompt.Choice;

/** Bene Gesserit forces that coexist in peace, and the flips that the rules force (BG-14 to BG-22). */
public final class Advisors implements Feature {
    static final Seat SISTERS = new Seat("bene-gesserit");

    /** The territories in which their forces are advisors. */
    public static final Fact<List<Territory>> ADVISED = Fact.listOf("advisors", Territory.class, Lifetime.GAME);

    /** The groups that gained a free advisor this turn, and so cannot choose to fight (BG-20). */
    private static final Fact<List<Territory>> BOUND = Fact.listOf("advisors-bound", Territory.class, Lifetime.TURN);

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("bene-gesserit.advisors", "BG-16").advanced();
        power.modify(Phases.START, (table, seat, printed) -> List.of())
                .on(Phases.SETTING_UP, Phases.SetupStep.LATE_FORCES, (game, phase) -> start(game, power))
                .modify(Forces.PASSIVE, (table, presence, passive) -> passive || advise(table, presence.territory()))
                .modify(
                        Forces.OBSTACLE,
                        Forces.Check.EXEMPTION,
                        (table, entry, full) ->
                                full.isPresent() && entersAsAdvisor(table, entry) ? Optional.empty() : full)
                .modify(
                        Movement.RANGE,
                        Movement.Reach.CAP,
                        (table, mover, range) -> advise(table, mover.from()) ? 1 : range)
                .on(Arrival.PLACED, Advisors::takeStance)
                .on(Game.SETTLE, (game, turn) -> settle(game));
    }

    static boolean advise(Table table, Territory territory) {
        return table.list(ADVISED).contains(territory);
    }

    static boolean bound(Table table, Territory territory) {
        return table.list(BOUND).contains(territory);
    }

    static void flip(Game game, Territory territory, boolean toAdvisors) {
        mark(game, ADVISED, territory, toAdvisors);
    }

    static void addFreeAdvisor(Game game, Territory territory) {
        flip(game, territory, true);
        mark(game, BOUND, territory, true);
    }

    /** Whether an arrival is all that the Bene Gesserit have in its territory. */
    static boolean cameAlone(Table table, Arrival arrival) {
        return Stack.total(Forces.in(table, SISTERS, arrival.territory())) == Stack.total(arrival.group());
    }

    static boolean othersPresent(Table table, Territory territory) {
        return Few.from(table.seats())
                .anyMatch(seat -> !seat.equals(SISTERS) && Forces.present(table, seat, territory));
    }

    private static void start(Game game, Power power) {
        Location at = game.ask(
                        SISTERS,
                        Text.of("advisors.ask-start"),
                        () -> List.of(Action.of("place-first-force")
                                .creditedTo(power)
                                .field(
                                        Forces.TO,
                                        soFar -> Choice.oneOf(Board.of(game).locations()))))
                .get(Forces.TO);
        List<Stack> placed = Forces.of(game)
                .deploy(game, Map.of(Faction.of(game, SISTERS).forces().get(0), 1), at);
        flip(game, at.territory(), coexist(game, at.territory()));
        game.tell("setup.placed", SISTERS, Stack.describe(placed), at);
    }

    private static boolean entersAsAdvisor(Table table, Entry entry) {
        return movesAdvisors(table, entry)
                || (entry.manner() != Entry.Manner.CROSS
                        && advise(table, entry.to().territory()));
    }

    private static boolean movesAdvisors(Table table, Entry entry) {
        Territory from = entry.from();
        return from != null && entry.manner() != Entry.Manner.SHIP && advise(table, from);
    }

    /** Forces that join a group take its kind; a new group keeps the kind it moved as. */
    private static void takeStance(Game game, Arrival arrival) {
        if (!arrival.seat().equals(SISTERS) || !arrival.entered()) return;
        Territory from = arrival.entry().from();
        if (cameAlone(game, arrival)) flip(game, arrival.territory(), movesAdvisors(game, arrival.entry()));
        if (from != null && bound(game, from) && advise(game, from)) mark(game, BOUND, arrival.territory(), true);
    }

    private static void settle(Game game) {
        for (Territory territory : game.list(ADVISED)) {
            boolean present = Forces.present(game, SISTERS, territory);
            if (present && coexist(game, territory)) continue;
            flip(game, territory, false);
            if (present) game.tell("advisors.forced", territory);
        }
        for (Territory territory : game.list(BOUND)) {
            if (!Forces.present(game, SISTERS, territory)) mark(game, BOUND, territory, false);
        }
    }

    private static boolean coexist(Table table, Territory territory) {
        return othersPresent(table, territory) && mayStandIn(table, territory);
    }

    static boolean mayStandIn(Table table, Territory territory) {
        Land land = Board.of(table).land(territory);
        return land.onMap() && !land.haven();
    }

    private static void mark(Game game, Fact<List<Territory>> fact, Territory territory, boolean marked) {
        Few<Territory> others = Few.from(game.list(fact)).without(territory);
        game.set(fact, marked ? others.with(territory) : others);
    }
}
