package org.sietch.variants.skills;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Lineup;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.PlanRule;
import org.sietch.api.battle.Side;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.content.ForceKind;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Allocation;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;

/** Turns a worthless card into the opponent's defense, and leads a retreat (SKILL-21, SKILL-22). */
final class Diplomat implements Feature {
    static final String COPY = "copy-defense";
    static final String RETREAT = "retreat";

    /** The worthless card that serves a side as a defense. */
    private static final Fact<Piece> COPYING = Fact.of("diplomat-copy", Piece.class, Battles.LIFETIME);

    @Override
    public void declare(Rules rules) {
        Power power = Skill.DIPLOMAT.declare(rules, "SKILL-21");
        power.on(
                        Battles.REVEALED,
                        Battles.Revelation.COPIES,
                        (game, battle) -> battle.sides().stream()
                                .filter(side -> Skill.DIPLOMAT.standsFor(game, side.seat()))
                                .forEach(side -> offerCopy(game, power, side)))
                .modify(
                        Battles.DEFENSE,
                        (table, side, own) -> table.get(COPYING.about(side)).isPresent() ? opposing(table, side) : own)
                .modify(
                        Battles.MAY_KEEP,
                        (table, holding, allowed) -> allowed
                                && !table.get(COPYING.about(holding.seat())).equals(Optional.of(holding.piece())))
                .on(
                        Battles.DECIDED,
                        Battles.Verdict.RETREAT,
                        (game, result) -> result.loser()
                                .filter(side -> Skill.DIPLOMAT.leads(game, side)
                                        && !result.slain().contains(side))
                                .ifPresent(side -> offerRetreat(game, power, side)));
    }

    private static Optional<Card> opposing(Table table, Side side) {
        return Plan.of(table, side.opponent()).lineup().armour(table);
    }

    private static void offerCopy(Game game, Power power, Side side) {
        Lineup lineup = Plan.of(game, side).lineup();
        List<Piece> worthless =
                Few.from(lineup.cards()).filter(card -> Card.of(game, card).worthless());
        Card defense = opposing(game, side).orElse(null);
        if (defense == null || worthless.isEmpty() || lineup.armour(game).isPresent()) return;
        Lineup copied = new Lineup(lineup.leader(), lineup.companion(), lineup.weapon(), defense.piece());
        if (Few.from(game.query(Battles.PLAN_RULES, side))
                .anyMatch(rule ->
                        rule.rank() == PlanRule.Rank.FORBID && !rule.lineup().test(copied))) return;
        game.ask(
                side.seat(),
                Text.of("diplomat.ask-copy", defense),
                () -> Action.orPass(List.of(Action.of(COPY)
                        .creditedTo(power)
                        .field(Cards.CARD, soFar -> Choice.oneOf(worthless))
                        .then(answer -> {
                            game.set(COPYING.about(side), answer.get(Cards.CARD));
                            game.tell("diplomat.copies", side, answer.get(Cards.CARD), defense);
                        }))));
    }

    private static void offerRetreat(Game game, Power power, Side side) {
        List<Stack> stacks = Forces.in(game, side.seat(), side.territory());
        if (Few.from(stacks).allMatch(stack -> refuges(game, stack).isEmpty())) return;
        Map<ForceKind, Integer> undialed = Battles.of(game).undialed(game, side);
        Function<Location, Allocation<ForceKind>> able = to -> Choice.allocation(
                undialed.keySet(),
                kind -> Math.min(undialed.getOrDefault(kind, 0), Stack.total(leaving(game, stacks, kind, to))),
                0,
                Skill.DIPLOMAT.bearer(game).orElseThrow().strength());
        List<Location> refuges = Few.from(stacks)
                .flatMap(stack -> Few.from(refuges(game, stack)))
                .distinct()
                .filter(to -> able.apply(to).max() > 0);
        if (refuges.isEmpty()) return;
        game.ask(
                side.seat(),
                Text.of("diplomat.ask-retreat"),
                () -> Action.orPass(List.of(Action.of(RETREAT)
                        .creditedTo(power)
                        .field(Forces.TO, soFar -> Choice.oneOf(refuges))
                        .field(Forces.TROOPS, soFar -> {
                            Allocation<ForceKind> all = able.apply(soFar.get(Forces.TO));
                            return new Allocation<>(all.slots(), 1, all.max());
                        })
                        .then(answer -> retreat(game, stacks, answer)))));
    }

    /** All who stay are lost, so it does not matter which sectors the others leave. */
    private static void retreat(Game game, List<Stack> stacks, Answer answer) {
        Location to = answer.get(Forces.TO);
        List<Stack> group = new ArrayList<>();
        answer.get(Forces.TROOPS).forEach((kind, count) -> {
            int left = count;
            for (Stack stack : leaving(game, stacks, kind, to)) {
                if (left > 0) group.add(stack.withCount(Math.min(left, stack.count())));
                left -= stack.count();
            }
        });
        Forces.of(game).relocate(game, group, to);
        game.tell("diplomat.retreats", answer.seat(), Stack.describe(group), to);
    }

    private static List<Stack> leaving(Table table, List<Stack> stacks, ForceKind kind, Location to) {
        return Few.from(stacks)
                .filter(stack ->
                        stack.kind().equals(kind.id()) && refuges(table, stack).contains(to));
    }

    private static List<Location> refuges(Table table, Stack stack) {
        Board board = Board.of(table);
        Territory from = stack.at().territory();
        if (!board.land(from).onMap() || Storm.covers(table, stack.at())) return List.of();
        return Few.from(board.distances(stack.at(), 1, at -> !Storm.covers(table, at), at -> false)
                        .keySet())
                .filter(to -> !to.isIn(from)
                        && !board.land(to.territory()).stronghold()
                        && Few.from(table.seats()).noneMatch(seat -> Forces.present(table, seat, to.territory()))
                        && table.query(Forces.OBSTACLE, new Entry(stack.owner(), to, Entry.Manner.MOVE, from))
                                .isEmpty());
    }
}
