package org.sietch.bots.judgement;

import java.util.List;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Side;
import org.sietch.api.battle.Troop;
import org.sietch.api.board.Territory;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Stack;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Exposure;

/**
 * A rough measure of how one seat fights, in points of a battle total.
 *
 * @param command what its leaders and cards add to any dial
 * @param spice what it can spend on support; a guess for any seat but the viewer
 */
public record Might(double command, int spice, boolean needsSpice) {
    /** How many forces a face-down marker is taken for. */
    public static final int MARKER = 3;

    private static final int GUESSED_SPICE = 6;

    /** Being this far ahead wins about three battles in four. */
    private static final double SPREAD = 2.6;

    public static Might of(Table table, Seat seat) {
        boolean known = table.exposure(Cards.hand(seat)) == Exposure.OPEN;
        int leader = Leaders.ofFaction(table, seat).stream()
                .filter(each -> !each.companion() && !Leaders.isDead(table, each))
                .mapToInt(Leader::strength)
                .max()
                .orElse(0);
        double cards = known ? armed(Hand.of(table, seat)) : Math.min(3.5, 0.8 * table.size(Cards.hand(seat)));
        return new Might(
                leader == 0 ? 0 : 0.7 * leader + cards,
                known ? Spice.of(table, seat) : GUESSED_SPICE,
                needsSpice(table, seat));
    }

    /** A seat's forces in a territory, each counted as its full strength in battle. */
    public static int forces(Table table, Seat seat, Territory territory) {
        List<Stack> stacks = Forces.in(table, seat, territory);
        if (stacks.isEmpty()) return 0;
        List<Troop> troops = table.query(Battles.TROOPS, side(table, seat, territory));
        int halves = 0;
        for (Stack stack : stacks) {
            halves += stack.marker()
                    ? 2 * hidden(table, seat, territory)
                    : stack.count()
                            * troops.stream()
                                    .filter(troop -> troop.kind().id().equals(stack.kind()))
                                    .mapToInt(Troop::supported)
                                    .min()
                                    .orElse(2);
        }
        return (halves + 1) / 2;
    }

    /** What a native adds on its own world. */
    static int bonus(Table table, Seat seat, Territory territory) {
        return Homeworld.at(table, territory)
                .filter(world -> world.faction().equals(seat))
                .map(world -> world.face(table).bonus())
                .orElse(0);
    }

    /** A seat's total with all that it has in a territory. */
    static double total(Table table, Seat seat, Territory territory) {
        return of(table, seat).with(forces(table, seat, territory), 0) + bonus(table, seat, territory);
    }

    /** The chance that one seat beats another with what both have in a territory. */
    public static double odds(Table table, Seat seat, Seat foe, Territory territory) {
        return odds(total(table, seat, territory) - total(table, foe, territory));
    }

    public static double odds(double lead) {
        return 1 / (1 + Math.exp(-lead / SPREAD));
    }

    /** Its total with some forces, after it has spent some spice on other things. */
    public double with(int forces, int spent) {
        return command + (needsSpice ? (forces + Math.max(0, Math.min(forces, spice - spent))) / 2.0 : forces);
    }

    /** Only a marker's owner finds it in its battle pool. */
    private static int hidden(Table table, Seat seat, Territory territory) {
        if (table.exposure(Cards.hand(seat)) != Exposure.OPEN) return MARKER;
        int real = Stack.total(Forces.in(table, seat, territory).stream()
                .filter(stack -> !stack.marker())
                .toList());
        return Forces.total(table.query(Battles.POOL, side(table, seat, territory))) - real;
    }

    private static double armed(List<Card> hand) {
        return (hand.stream().anyMatch(Card::weapon) ? 2.2 : 0) + (hand.stream().anyMatch(Card::defense) ? 1.3 : 0);
    }

    private static boolean needsSpice(Table table, Seat seat) {
        if (!table.setup().advanced()) return false;
        List<Troop> troops = Forces.territories(table, seat).stream()
                .limit(1)
                .flatMap(territory -> table.query(Battles.TROOPS, side(table, seat, territory)).stream())
                .toList();
        return troops.isEmpty() || troops.stream().anyMatch(Troop::takesSpice);
    }

    private static Side side(Table table, Seat seat, Territory territory) {
        List<Seat> others = Alliances.others(table, seat);
        Seat foe = others.stream()
                .filter(other -> Forces.present(table, other, territory))
                .findFirst()
                .orElse(others.get(0));
        return new Battle(territory, seat, foe).side(seat);
    }
}
