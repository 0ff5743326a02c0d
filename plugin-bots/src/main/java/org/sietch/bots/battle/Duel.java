package org.sietch.bots.battle;

import java.util.ArrayList;
import java.util.List;
import org.sietch.api.battle.Dial;
import org.sietch.bots.level.Weight;
import org.sietch.bots.level.Weights;

/** One side's choice among plans, against guesses at the other's. */
final class Duel {
    private final Weights weights;
    private final List<Wager> wagers;
    private final int edge;
    private final int[] halves;
    private final double[] prizes;
    private final double[] costs;
    /** Equal guesses are kept once, with their share of all. */
    private final List<Guess> guesses = new ArrayList<>();

    private final double[] shares;

    /**
     * A lineup that the side could field.
     *
     * @param certain what it gains whatever happens, as by shedding junk
     * @param atRisk what it loses with the battle
     * @param betrayal the chance that its leader is a traitor
     */
    record Kit(Arms arms, double certain, double atRisk, double betrayal) {}

    /** A dial, what the side has if it wins with it, and what it pays in any case. */
    record Wager(Dial dial, double prize, double cost) {}

    /** A lineup of the other side, and for each strength in half points the chance that it dials no more. */
    static final class Guess {
        private final Arms arms;
        private final double[] upTo;

        Guess(Arms arms, double[] upTo) {
            this.arms = arms;
            this.upTo = upTo;
        }
    }

    /** @param edge what ties and the ground add to the side's lead, in half points */
    Duel(Weights weights, List<Wager> wagers, List<Guess> all, int edge) {
        this.weights = weights;
        this.wagers = wagers;
        this.edge = edge;
        halves = new int[wagers.size()];
        prizes = new double[wagers.size()];
        costs = new double[wagers.size()];
        for (int i = 0; i < halves.length; i++) {
            halves[i] = wagers.get(i).dial.halves();
            prizes[i] = wagers.get(i).prize;
            costs[i] = wagers.get(i).cost;
        }
        shares = new double[all.size()];
        for (Guess guess : all) {
            int index = 0;
            while (index < guesses.size() && !alike(guesses.get(index), guess)) index++;
            if (index == guesses.size()) guesses.add(guess);
            shares[index] += 1.0 / all.size();
        }
    }

    List<Wager> wagers() {
        return wagers;
    }

    /** For each wager, the average worth of a kit. */
    double[] worths(Kit kit) {
        Arms mine = kit.arms;
        double[] worths = new double[halves.length];
        double always = 0;
        for (int g = 0; g < guesses.size(); g++) {
            Arms foe = guesses.get(g).arms;
            boolean explosion = mine.explodesWith(foe);
            boolean dies = explosion || foe.kills(mine);
            boolean slays = explosion || mine.kills(foe);
            int fallen = dies ? mine.leader() : 0;
            int slain = slays ? foe.leader() : 0;
            always += shares[g] * (weights.of(Weight.RIVAL_LEADER) * slain - weights.of(Weight.OWN_LEADER) * fallen);
            if (explosion) continue;
            int lead = (dies ? 0 : mine.halves()) - (slays ? 0 : foe.halves()) + edge;
            double spoils = kit.atRisk + weights.of(Weight.BOUNTY) * (fallen + slain);
            double[] upTo = guesses.get(g).upTo;
            for (int i = 0; i < worths.length; i++) {
                int beaten = Math.min(lead + halves[i], upTo.length - 1);
                if (beaten >= 0) worths[i] += shares[g] * upTo[beaten] * (prizes[i] + spoils);
            }
        }
        double betrayed = -weights.of(Weight.OWN_LEADER) * mine.leader() - 1;
        for (int i = 0; i < worths.length; i++) {
            double fought = worths[i] + always;
            worths[i] = kit.certain - kit.atRisk - costs[i] + fought + kit.betrayal * (betrayed - fought);
        }
        return worths;
    }

    private static boolean alike(Guess one, Guess other) {
        return one.upTo == other.upTo && one.arms.equals(other.arms);
    }
}
