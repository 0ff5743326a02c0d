package org.sietch.ecaz.battle;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Lineup;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Side;
import org.sietch.api.content.Card;
import org.sietch.api.content.ForceKind;
import org.sietch.api.forces.Cause;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Allocation;

/** Adds 2 to a dial, for 3 forces from reserves (ECAZCARD-7, ECAZCARD-8, HOME-37). */
final class Reinforcements implements Feature {
    static final Piece CARD = Card.piece("reinforcements");
    static final String PAY = "give-up-reserves";
    static final int PRICE = 3;
    private static final int BONUS = 2;

    @Override
    public void declare(Rules rules) {
        Power power = rules.openPower("card.reinforcements", "ECAZCARD-7");
        power.modify(
                        Battles.FILLS,
                        (table, filler, fills) -> fills
                                || (filler.card().piece().equals(CARD) && reservesLeft(table, filler.side()) >= PRICE))
                .modify(
                        Battles.WITHHELD,
                        (table, filler, withheld) -> filler.card().piece().equals(CARD)
                                ? withheld + owedFromTheField(table, filler.side())
                                : withheld)
                .modify(
                        Battles.DIALED,
                        (table, side, halves) -> holds(Plan.of(table, side).lineup()) ? halves + 2 * BONUS : halves)
                .on(
                        Battles.DECIDED,
                        Battles.Verdict.PRICE,
                        (game, result) -> result.battle().sides().stream()
                                .filter(side -> holds(Plan.of(game, side).lineup()))
                                .forEach(side -> pay(game, power, side)));
    }

    private static boolean holds(Lineup lineup) {
        return CARD.equals(lineup.weapon()) || CARD.equals(lineup.defense());
    }

    /** What a marker will bring into the battle is no longer in reserves (NOFIELD-43). */
    private static int reservesLeft(Table table, Side side) {
        Seat seat = side.seat();
        int pool = Few.from(table.query(Battles.POOL, side).entrySet())
                .filter(entry -> entry.getKey().owner().equals(seat))
                .sum(Map.Entry::getValue);
        return Forces.inReserve(table, seat) - (pool - inTheField(table, side));
    }

    /** On its own world, a faction's reserves are the forces in the battle. */
    private static int owedFromTheField(Table table, Side side) {
        if (!Homeworld.isHome(table, side.seat(), side.territory())) return 0;
        return Math.max(0, PRICE - (Forces.inReserve(table, side.seat()) - inTheField(table, side)));
    }

    private static int inTheField(Table table, Side side) {
        return Stack.total(
                Few.from(Forces.in(table, side.seat(), side.territory())).filter(stack -> !stack.marker()));
    }

    private static void pay(Game game, Power power, Side side) {
        Seat seat = side.seat();
        if (Homeworld.isHome(game, seat, side.territory())) {
            Forces.of(game).lose(game, undialedReserves(game, side), PRICE, new Cause(CARD.id()));
            return;
        }
        int count = Math.min(PRICE, Forces.inReserve(game, seat));
        Allocation<ForceKind> choice = Forces.fromReserves(game, seat, count, count);
        Map<ForceKind, Integer> given = choice.slots().size() <= 1 || Forces.inReserve(game, seat) == count
                ? choice.read(Forces.TROOPS.name(), choice.fill(count))
                : game.ask(
                                seat,
                                Text.of("reinforcements.ask"),
                                () -> List.of(Action.of(PAY).field(Forces.TROOPS, soFar -> choice)))
                        .get(Forces.TROOPS);
        Forces.of(game).draw(game, given, Forces.tanks(seat));
        game.invoke(power, seat, Text.of("reinforcements.paid", seat, Forces.describe(given)));
    }

    private static List<Stack> undialedReserves(Game game, Side side) {
        List<Place> reserves = game.query(Forces.RESERVES, side.seat());
        Battles battles = Battles.of(game);
        List<Stack> stacks = new ArrayList<>(battles.locate(game, side, battles.undialed(game, side)));
        stacks.addAll(
                Forces.where(game, side.seat(), at -> !at.isIn(side.territory()) && reserves.contains(at.place())));
        return stacks;
    }
}
