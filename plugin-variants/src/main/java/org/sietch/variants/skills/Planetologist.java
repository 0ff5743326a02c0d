package org.sietch.variants.skills;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.content.Card;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.shipping.Movement;
import org.sietch.api.shipping.Shipping;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;

/** Moves farther or from two territories, and makes a weapon of any special card (SKILL-26, SKILL-27). */
final class Planetologist implements Feature {
    static final String CONVERGE = "converge";
    private static final int LONGEST_RANGE = 3;
    private static final int BONUS = 2;

    @Override
    public void declare(Rules rules) {
        Skill.PLANETOLOGIST
                .declare(rules, "SKILL-26")
                .modify(
                        Movement.RANGE,
                        Movement.Reach.BONUS,
                        (table, mover, range) -> range < LONGEST_RANGE
                                        && mover.granted() == 0
                                        && Skill.PLANETOLOGIST.standsFor(table, mover.seat())
                                ? range + 1
                                : range)
                .offer(
                        Shipping.TURN_ACTIONS,
                        (game, seat, same) -> Skill.PLANETOLOGIST.standsFor(game, seat)
                                        && Movement.of(game).mayMove(game, seat)
                                ? action(game, seat)
                                : List.of())
                .modify(
                        Battles.FILLS,
                        (table, filler, fills) -> fills
                                || (filler.slot() == Plan.Element.WEAPON
                                        && wieldable(filler.card())
                                        && Skill.PLANETOLOGIST.isBorneBy(table, filler.leader())))
                .modify(
                        Battles.TOTAL,
                        Battles.Term.BONUS,
                        (table, side, total) -> Skill.PLANETOLOGIST.counts(table, side)
                                        && Plan.of(table, side).lineup().has(table, Planetologist::wieldable)
                                ? total + 2 * BONUS
                                : total);
    }

    /** A card that has its own use in a slot keeps it. */
    static boolean wieldable(Card card) {
        return !card.fitsInPlan() && !card.has(Card.VEILED);
    }

    /** Granting the least range there is marks a move as one that has had its benefit. */
    static Movement.Terms leg(List<Stack> excluded, @Nullable Territory goal) {
        return new Movement.Terms(1, excluded, goal);
    }

    private static List<Action> action(Game game, Seat seat) {
        Map<Territory, List<Stack>> comers = new LinkedHashMap<>();
        for (Stack stack : game.query(Forces.STACKS, seat)) {
            Movement.of(game).reach(game, stack, leg(List.of(), null)).keySet().stream()
                    .map(Location::territory)
                    .distinct()
                    .filter(goal -> !stack.at().isIn(goal))
                    .forEach(goal -> comers.computeIfAbsent(goal, any -> new ArrayList<>())
                            .add(stack));
        }
        comers.values()
                .removeIf(stacks -> Few.from(stacks)
                                .map(stack -> stack.at().territory())
                                .distinct()
                                .size()
                        < 2);
        return Action.when(
                !comers.isEmpty(),
                () -> Action.of(CONVERGE)
                        .field(Forces.TERRITORY, soFar -> Choice.oneOf(comers.keySet()))
                        .then(answer -> {
                            Territory goal = answer.get(Forces.TERRITORY);
                            game.withoutAnytime(() -> converge(game, seat, goal, comers.getOrDefault(goal, List.of())));
                        }));
    }

    /** Only forces that were in range at the start may come, whatever the first group gains by arriving. */
    private static void converge(Game game, Seat seat, Territory goal, List<Stack> comers) {
        Movement movement = Movement.of(game);
        List<Stack> moved = new ArrayList<>();
        Answer first = game.ask(
                seat,
                Text.of("planetologist.ask-first", goal),
                () -> movement.action(game, seat, only(game, seat, comers, goal), group -> {
                    movement.spendMove(game, seat);
                    moved.addAll(group);
                }));
        if (moved.isEmpty()) return;
        List<Stack> rest = Few.from(comers).filter(stack -> !stack.at().isIn(first.get(Forces.FROM)));
        game.ask(
                seat,
                Text.of("planetologist.ask-second", goal),
                () -> Action.orPass(movement.action(game, seat, only(game, seat, rest, goal), group -> {})));
    }

    private static Movement.Terms only(Table table, Seat seat, List<Stack> allowed, Territory goal) {
        List<String> ids = Few.from(allowed).map(Stack::id);
        return leg(Few.from(table.query(Forces.STACKS, seat)).filter(stack -> !ids.contains(stack.id())), goal);
    }
}
