package org.sietch.bots.battle;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Lineup;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.PlanSpace;
import org.sietch.api.battle.Side;
import org.sietch.api.content.Card;
import org.sietch.bots.judgement.Mind;
import org.sietch.kernel.Few;
import org.sietch.kernel.Table;

/** What a side would gain by learning one part of the other's plan, or by forbidding it some cards. */
public final class Inquiry {
    /** A dial that is asked for is taken to fall in one of this many equally likely ranges. */
    private static final int RANGES = 3;

    private final Mind mind;
    private final Opponent opponent;
    private final List<Opponent.Deal> deals;
    private final double[] anyDial;
    private final List<Duel.Kit> kits = new ArrayList<>();
    private final List<Duel.Wager> wagers;
    private final int edge;

    public Inquiry(Mind mind, Side side) {
        this.mind = mind;
        Table table = mind.table();
        PlanSpace space = Battles.of(table).plans(table, side);
        Tactics tactics = new Tactics(mind, side);
        int strongest = 0;
        for (Lineup lineup : space.lineups()) {
            Duel.Kit kit = tactics.kit(lineup);
            if (kit.betrayal() == 1) continue;
            kits.add(kit);
            strongest = Math.max(strongest, kit.arms().leader());
        }
        int best = strongest;
        kits.removeIf(kit -> kit.arms().leader() < best);
        wagers = new Stakes(mind, side, mind.spice(mind.seat())).wagers(space.dials());
        edge = Tactics.edge(table, side);
        opponent = new Opponent(mind, side.opponent());
        deals = opponent.deals(mind.level().guesses());
        anyDial = opponent.dialsUpTo();
    }

    /** The worth of the best plan once the answer is known, on average over the answers. */
    public double knowing(Plan.Element element) {
        if (element == Plan.Element.DIAL) return knowingTheDial();
        Map<Integer, List<Duel.Guess>> answers = new TreeMap<>();
        for (Opponent.Deal deal : deals) {
            Arms arms = deal.arms();
            int answer = switch (element) {
                case WEAPON -> arms.lasgun() ? -1 : arms.attacks();
                case DEFENSE -> arms.stops();
                default -> arms.leader();
            };
            answers.computeIfAbsent(answer, key -> new ArrayList<>()).add(new Duel.Guess(arms, anyDial));
        }
        double sum = 0;
        for (List<Duel.Guess> guesses : answers.values()) sum += guesses.size() * best(guesses);
        return sum / deals.size();
    }

    /** The worth of the best plan if the other side may not play some cards. Empty if it seems to have none. */
    public OptionalDouble forbidding(Predicate<Card> barred) {
        boolean bites = false;
        List<Duel.Guess> guesses = new ArrayList<>();
        for (Opponent.Deal deal : deals) {
            Arms arms = deal.without(barred);
            bites |= !arms.equals(deal.arms());
            guesses.add(new Duel.Guess(arms, anyDial));
        }
        return bites ? OptionalDouble.of(best(guesses)) : OptionalDouble.empty();
    }

    private double knowingTheDial() {
        double sum = 0;
        for (int range = 0; range < RANGES; range++) {
            double[] upTo = new double[anyDial.length];
            for (int halves = 0; halves < upTo.length; halves++)
                upTo[halves] = anyDial[halves] >= (range + 0.5) / RANGES ? 1 : 0;
            sum += best(Few.from(deals).map(deal -> new Duel.Guess(deal.arms(), upTo)));
        }
        return sum / RANGES;
    }

    private double best(List<Duel.Guess> guesses) {
        Duel duel = new Duel(mind.level().weights(), wagers, guesses, edge);
        double best = -Tactics.FOLLY;
        for (Duel.Kit kit : kits) {
            for (double worth : duel.worths(kit)) best = Math.max(best, worth);
        }
        return best;
    }
}
