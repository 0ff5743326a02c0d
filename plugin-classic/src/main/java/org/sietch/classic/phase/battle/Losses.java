package org.sietch.classic.phase.battle;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Result;
import org.sietch.api.battle.Side;
import org.sietch.api.content.ForceKind;
import org.sietch.api.forces.Cause;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Option;

/** Which forces a side dialed, and the loss of them by a winner (BATTLE-27, BATTLE-28). */
final class Losses {
    /** Some forces of one kind. */
    public record Count(String kind, int count) {}

    private static final Fact<List<Count>> DIALED = Fact.listOf("dialed-forces", Count.class, Battles.LIFETIME);
    private static final Field<Map<ForceKind, Integer>> LOSSES = Field.named("losses");

    private Losses() {}

    static Map<ForceKind, Integer> dialed(Game game, Side side) {
        if (game.get(DIALED.about(side)).isEmpty()) {
            game.set(
                    DIALED.about(side),
                    Few.from(choose(game, side).entrySet())
                            .map(entry -> new Count(entry.getKey().id(), entry.getValue())));
        }
        Map<ForceKind, Integer> dialed = new LinkedHashMap<>();
        game.list(DIALED.about(side))
                .forEach(each -> dialed.put(game.lookup(ForceKind.ALL, each.kind()), each.count()));
        return dialed;
    }

    static Map<ForceKind, Integer> undialed(Game game, Side side) {
        Map<ForceKind, Integer> rest = new LinkedHashMap<>();
        for (Stack stack : side.forces(game))
            rest.merge(game.lookup(ForceKind.ALL, stack.kind()), stack.count(), Integer::sum);
        dialed(game, side).forEach((kind, count) -> rest.merge(kind, -count, Integer::sum));
        rest.values().removeIf(count -> count <= 0);
        return rest;
    }

    static List<Stack> locate(Game game, Side side, Map<ForceKind, Integer> forces) {
        List<Stack> found = new ArrayList<>();
        forces.forEach((kind, count) -> found.addAll(pick(game, kind, count, stacks(game, side, kind))));
        return found;
    }

    static void take(Game game, Side winner) {
        Battles.Casualties casualties = new Battles.Casualties(winner, dialed(game, winner));
        game.fire(Battles.LOSSES_DUE, casualties);
        casualties
                .forces()
                .forEach((kind, count) -> Forces.of(game).lose(game, stacks(game, winner, kind), count, Cause.BATTLE));
        game.fire(Battles.LOSSES_TAKEN, casualties);
    }

    private static List<Stack> pick(Game game, ForceKind kind, int count, List<Stack> among) {
        if (count >= Stack.total(among)) return among;
        if (among.size() == 1) return List.of(among.get(0).withCount(count));
        return Stack.picked(game.ask(
                        kind.owner(),
                        Text.of("battle.ask-sectors", ForceKind.counted(count, kind.id())),
                        () -> List.of(Action.of("pick-forces")
                                .field(Forces.GROUP, soFar -> Forces.fromStacks(among, count, count))))
                .get(Forces.GROUP));
    }

    private static List<Stack> stacks(Table table, Side side, ForceKind kind) {
        return Few.from(Forces.in(table, kind.owner(), side.territory()))
                .filter(stack -> stack.kind().equals(kind.id()));
    }

    private static Map<ForceKind, Integer> choose(Game game, Side side) {
        List<Map<ForceKind, Integer>> allocations = game.query(Battles.ALLOCATIONS, side);
        if (allocations.size() == 1) return allocations.get(0);
        boolean winner = game.get(Result.CURRENT)
                .filter(result -> !result.byTraitor() && side.seat().equals(result.winner()))
                .isPresent();
        return game.ask(
                        side.seat(),
                        Text.of(winner ? "battle.ask-losses" : "battle.ask-dialed"),
                        () -> List.of(Action.of("choose-losses")
                                .field(
                                        LOSSES,
                                        soFar -> Choice.among(
                                                Few.from(allocations).map(Losses::option)))))
                .get(LOSSES);
    }

    private static Option<Map<ForceKind, Integer>> option(Map<ForceKind, Integer> allocation) {
        String id = allocation.entrySet().stream()
                .map(entry -> entry.getValue() + " " + entry.getKey().id())
                .sorted()
                .collect(Collectors.joining(", "));
        return Option.of(id, Forces.describe(allocation), allocation);
    }
}
