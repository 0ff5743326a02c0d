package org.sietch.bots.battle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sietch.api.battle.Side;
import org.sietch.api.content.Card;
import org.sietch.bots.judgement.Mind;
import org.sietch.bots.level.Weight;

/** Plans a battle from the other side, once for each hand that it could hold, knowing only what it could know. */
final class Anticipation {
    /** How many guesses the other side is taken to make about the seat. */
    private static final int ITS_GUESSES = 12;
    /** Plans within about this much of its best are taken to be nearly as likely. */
    private static final double SLACK = 0.6;

    private final Mind mind;
    private final Opponent opponent;
    private final Duel itsDuel;
    private final double[] anyDial;

    Anticipation(Mind mind, Side foe) {
        this.mind = mind;
        opponent = new Opponent(mind, foe);
        anyDial = opponent.dialsUpTo();
        itsDuel = new Duel(
                mind.level().weights(),
                opponent.wagers(),
                new Opponent(mind, foe.opponent()).guesses(ITS_GUESSES),
                Tactics.edge(mind.table(), foe));
    }

    /** Some guesses stay plain ones, since the other side may think otherwise. */
    List<Duel.Guess> guesses(int count) {
        double insight = mind.weight(Weight.INSIGHT) / (1 + mind.weight(Weight.INSIGHT));
        List<Opponent.Deal> deals = opponent.deals(count);
        List<Duel.Guess> guesses = new ArrayList<>();
        for (Opponent.Deal deal : deals) {
            Duel.Guess plain = new Duel.Guess(deal.arms(), anyDial);
            guesses.add(
                    guesses.size() < insight * deals.size()
                            ? reasoned(deal.hand()).orElse(plain)
                            : plain);
        }
        return guesses;
    }

    private Optional<Duel.Guess> reasoned(List<Card> hand) {
        Duel.Kit best = null;
        double[] bestWorths = {};
        double most = Double.NEGATIVE_INFINITY;
        for (Duel.Kit kit : opponent.kits(hand)) {
            double[] worths = itsDuel.worths(kit);
            double slack = SLACK * mind.random().nextDouble();
            for (double worth : worths) {
                if (worth + slack <= most) continue;
                most = worth + slack;
                best = kit;
                bestWorths = worths;
            }
        }
        return best == null ? Optional.empty() : Optional.of(new Duel.Guess(best.arms(), upTo(bestWorths, most)));
    }

    private double[] upTo(double[] worths, double most) {
        double[] chances = new double[anyDial.length];
        for (int i = 0; i < worths.length; i++)
            chances[itsDuel.wagers().get(i).dial().halves()] += Math.exp((worths[i] - most) / SLACK);
        for (int halves = 1; halves < chances.length; halves++) chances[halves] += chances[halves - 1];
        double total = chances[chances.length - 1];
        for (int halves = 0; halves < chances.length; halves++) chances[halves] /= total;
        return chances;
    }
}
