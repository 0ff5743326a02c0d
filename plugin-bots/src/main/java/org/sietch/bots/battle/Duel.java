package org.sietch.bots.battle;

import java.util.List;
import org.sietch.api.battle.Dial;
import org.sietch.bots.level.Weight;
import org.sietch.bots.level.Weights;

/**
 * One side's choice among plans, against guesses at the other's.
 *
 * @param edge what ties and the ground add to its lead, in half points
 */
record Duel(Weights weights, List<Wager> wagers, List<Guess> guesses, int edge) {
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
    record Guess(Arms arms, double[] upTo) {}

    /** For each wager, the average worth of a kit. */
    double[] worths(Kit kit) {
        Arms mine = kit.arms;
        double[] worths = new double[wagers.size()];
        double always = 0;
        for (Guess guess : guesses) {
            Arms foe = guess.arms;
            boolean explosion = mine.explodesWith(foe);
            boolean dies = explosion || foe.kills(mine);
            boolean slays = explosion || mine.kills(foe);
            int fallen = dies ? mine.leader() : 0;
            int slain = slays ? foe.leader() : 0;
            always += weights.of(Weight.RIVAL_LEADER) * slain - weights.of(Weight.OWN_LEADER) * fallen;
            if (explosion) continue;
            int lead = (dies ? 0 : mine.halves()) - (slays ? 0 : foe.halves()) + edge;
            double spoils = kit.atRisk + weights.of(Weight.BOUNTY) * (fallen + slain);
            for (int i = 0; i < worths.length; i++) {
                Wager wager = wagers.get(i);
                int beaten = lead + wager.dial.halves();
                if (beaten >= 0)
                    worths[i] += guess.upTo[Math.min(beaten, guess.upTo.length - 1)] * (wager.prize + spoils);
            }
        }
        double betrayed = -weights.of(Weight.OWN_LEADER) * mine.leader() - 1;
        for (int i = 0; i < worths.length; i++) {
            double fought = (worths[i] + always) / guesses.size();
            worths[i] = kit.certain - kit.atRisk - wagers.get(i).cost + fought + kit.betrayal * (betrayed - fought);
        }
        return worths;
    }
}
