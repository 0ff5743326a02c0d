package org.sietch.bots.judgement;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Dial;
import org.sietch.api.battle.Lineup;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.PlanSpace;
import org.sietch.api.battle.Side;
import org.sietch.api.battle.Troop;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.content.Card;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;

/** Picks the battle plan that does best on average against guesses at the other side's. */
public final class Tactics {
    private static final double LEADER_POINT = 0.7;

    /** Against a traitor's risk, which the seat rules out by holding the card itself. */
    private static final double TRUSTED = 0.6;

    private final Table table;
    private final Side side;
    private final List<Arms> foes;
    private final double[] foeDials;
    private final List<Troop> troops;
    private final double stake;

    /** What a Homeworld adds to its lead, in half points. */
    private final int edge;

    /** What matters about a lineup. */
    private record Arms(
            int leader, int companion, List<String> attacks, List<String> stops, boolean lasgun, boolean shield) {
        boolean kills(Arms other) {
            return lasgun || !other.stops.containsAll(attacks);
        }

        int halves(Arms against) {
            return against.kills(this) ? 0 : 2 * (leader + companion);
        }
    }

    /** A dial, what the side has if it wins with it, and what it pays in any case. */
    private record Wager(Dial dial, double prize, double cost) {}

    private Tactics(Table table, Side side, RandomGenerator random) {
        this.table = table;
        this.side = side;
        Opponent opponent = new Opponent(table, side.opponent(), random);
        foes = opponent.lineups().stream().map(this::arms).toList();
        foeDials = opponent.dialsUpTo();
        troops = table.query(Battles.TROOPS, side);
        stake = stake(table, side);
        edge = 2
                * (Might.bonus(table, side.seat(), side.territory())
                        - Might.bonus(table, side.opponent().seat(), side.territory()));
    }

    public static Plan plan(Table table, Side side, RandomGenerator random) {
        return new Tactics(table, side, random).best(Battles.of(table).plans(table, side));
    }

    /** What holding the territory is worth to a side. */
    public static double stake(Table table, Side side) {
        Optional<Homeworld> world = Homeworld.at(table, side.territory());
        if (world.isPresent())
            return Worlds.prize(world.get()) + (world.get().faction().equals(side.seat()) ? Worlds.HOME : 0);
        Land land = Board.of(table).land(side.territory());
        if (!land.stronghold())
            return 1
                    + land.locations().stream()
                                    .mapToInt(at -> Spice.at(table, at))
                                    .sum()
                            * 0.7;
        return Standing.lacking(table, side.seat()) <= 0 ? 45 : 12;
    }

    private Plan best(PlanSpace space) {
        List<Wager> wagers = wagers(space.dials());
        Plan best = new Plan(space.lineups().get(0), space.dials().get(0));
        double bestWorth = Double.NEGATIVE_INFINITY;
        for (Lineup lineup : space.lineups()) {
            double[] worths = worths(lineup, wagers);
            for (int i = 0; i < worths.length; i++) {
                if (worths[i] <= bestWorth || !space.fits().test(lineup, wagers.get(i).dial)) continue;
                bestWorth = worths[i];
                best = new Plan(lineup, wagers.get(i).dial);
            }
        }
        return best;
    }

    /** For each strength, only the cheapest dial and the one that loses fewest forces. */
    private List<Wager> wagers(List<Dial> dials) {
        int count = troops.stream().mapToInt(Troop::count).sum();
        int unsupported = troops.stream()
                .mapToInt(troop -> troop.count() * troop.unsupported())
                .sum();
        boolean threat = Board.of(table).land(side.territory()).stronghold()
                && Standing.lacking(table, side.opponent().seat()) <= 0;
        double denial =
                (threat ? 35 : 1) + 0.3 * Might.forces(table, side.opponent().seat(), side.territory());
        double spiceWorth = table.turn() >= Phases.LAST_TURN ? 0.05 : 1 / (1.2 + Spice.of(table, side.seat()) / 10.0);
        List<Wager> wagers = new ArrayList<>();
        for (int i = 0; i < dials.size(); i++) {
            Dial dial = dials.get(i);
            boolean between = i > 0
                    && i + 1 < dials.size()
                    && dials.get(i - 1).halves() == dials.get(i + 1).halves();
            if (between) continue;
            double left = unsupported == 0
                    ? 0
                    : Math.max(0, count * (1 - (double) (dial.halves() - dial.spice()) / unsupported));
            wagers.add(new Wager(
                    dial,
                    denial + (left >= 0.75 ? stake : 0) + 1.5 * Position.FORCE * left,
                    spiceWorth * dial.spice()));
        }
        return wagers;
    }

    private double[] worths(Lineup lineup, List<Wager> wagers) {
        Arms mine = arms(lineup);
        // Cards are lost with the battle, but junk and single-use cards go in any case.
        double atRisk = 0;
        double certain = lineup.disc(table).filter(this::trusted).isPresent() ? TRUSTED : 0;
        for (Piece piece : lineup.cards()) {
            double worth = 0.6 * Hand.worth(table, side.seat(), piece);
            if (worth < 0 || Card.of(table, piece).has(Card.SINGLE_USE)) certain -= worth;
            else atRisk += worth;
        }
        int tie = table.query(Battles.WINS_TIES, side) ? 0 : 1;
        double[] worths = new double[wagers.size()];
        for (Arms foe : foes) {
            boolean explosion = (mine.lasgun || foe.lasgun) && (mine.shield || foe.shield);
            int fallen = explosion || foe.kills(mine) ? mine.leader : 0;
            int slain = explosion || mine.kills(foe) ? foe.leader : 0;
            int lead = mine.halves(foe) - foe.halves(mine) - tie + edge;
            double always = certain - atRisk + LEADER_POINT * (0.3 * slain - fallen);
            for (int i = 0; i < worths.length; i++) {
                Wager wager = wagers.get(i);
                double odds = explosion ? 0 : foeDialsAtMost(lead + wager.dial.halves());
                worths[i] +=
                        (always - wager.cost + odds * (wager.prize + atRisk + 0.6 * (fallen + slain))) / foes.size();
            }
        }
        return worths;
    }

    private double foeDialsAtMost(int halves) {
        return halves < 0 ? 0 : foeDials[Math.min(halves, foeDials.length - 1)];
    }

    private boolean trusted(Leader leader) {
        return table.pieces(Leaders.traitors(side.seat())).contains(leader.traitorCard());
    }

    private Arms arms(Lineup lineup) {
        Optional<Card> weapon = lineup.arms(table);
        Optional<Card> defense = lineup.armour(table);
        return new Arms(
                lineup.disc(table).map(Leader::strength).orElse(0),
                lineup.companion() == null
                        ? 0
                        : Leader.of(table, lineup.companion()).strength(),
                weapon.map(Card::asWeapon).orElse(List.of()),
                defense.map(Card::asDefense).orElse(List.of()),
                weapon.filter(card -> card.has(Card.LASGUN)).isPresent(),
                lineup.has(table, card -> card.has(Card.SHIELD)));
    }
}
