package org.sietch.bots.battle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Dial;
import org.sietch.api.battle.Lineup;
import org.sietch.api.battle.PlanRule;
import org.sietch.api.battle.Side;
import org.sietch.api.content.Card;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.bots.judgement.Mind;
import org.sietch.bots.judgement.Survey;
import org.sietch.bots.level.Skill;
import org.sietch.bots.level.Weight;
import org.sietch.bots.memory.Sighting;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;

/** Guesses at one side's plan from outside, which keep to whatever commands, answers and promises the seat knows of. */
final class Opponent {
    private static final int TRIES_FOR_EACH = 30;

    /** Enough to come upon the one card that an answer has named, however few guesses are wanted. */
    private static final int TRIES_FOR_ONE = 600;

    /** How often a card is drawn again because an earlier battle speaks against it. */
    private static final int REDRAWS = 2;

    private final Mind mind;
    private final Table table;
    private final Side side;
    private final RandomGenerator random;
    private final List<PlanRule> rules;
    private final Sighting sighting;
    private final List<Leader> leaders;
    private final int spice;
    private final int step;
    private final int most;
    private final int affordable;

    /** A hand that the side could hold, and a lineup from it. */
    record Deal(
            List<Card> hand,
            @Nullable Card weapon,
            @Nullable Card defense,
            Arms arms) {
        /** Its arms if some cards were forbidden, and it played the next best. */
        Arms without(Predicate<Card> barred) {
            return Arms.of(
                    arms.leader(), 0, instead(weapon, Card::weapon, barred), instead(defense, Card::defense, barred));
        }

        private @Nullable Card instead(@Nullable Card played, Predicate<Card> fits, Predicate<Card> barred) {
            if (played == null || !barred.test(played)) return played;
            return Few.from(hand).first(fits.and(barred.negate())).orElse(null);
        }
    }

    Opponent(Mind mind, Side side) {
        this.mind = mind;
        this.side = side;
        table = mind.table();
        random = mind.random();
        rules = table.query(Battles.PLAN_RULES, side);
        sighting = mind.sighting(side.seat());
        leaders = Leaders.available(table, side.seat(), side.territory());
        spice = mind.spice(side.seat());
        step = table.setup().advanced() ? 1 : 2;
        double full = 0;
        double paid = 0;
        for (Seat member : side.members(table)) {
            full += mind.survey().strength(member, side.territory());
            paid += mind.survey().dial(member, side.territory(), spice);
        }
        most = (int) Math.round(2 * full);
        affordable = (int) Math.round(2 * paid) / step * step;
    }

    List<Duel.Guess> guesses(int count) {
        double[] upTo = dialsUpTo();
        List<Duel.Guess> guesses = new ArrayList<>(count);
        for (Deal deal : deals(count)) guesses.add(new Duel.Guess(deal.arms, upTo));
        return guesses;
    }

    List<Deal> deals(int count) {
        List<Deal> deals = new ArrayList<>(count);
        for (int tries = 0; deals.size() < count; tries++) {
            boolean givenUp = tries >= (deals.isEmpty() ? TRIES_FOR_ONE : TRIES_FOR_EACH * count);
            if (givenUp && !deals.isEmpty()) break;
            List<Card> hand = hand();
            Leader leader = leader(tries);
            boolean led = leader != null || Few.from(hand).anyMatch(Card::hero);
            Card weapon = led ? pick(hand, Card::weapon) : null;
            Card defense = led ? pick(hand, Card::defense) : null;
            if (weapon != null && defense != null && weapon.has(Card.LASGUN) && defense.has(Card.SHIELD))
                defense = null;
            // A command binds only a side that can obey it.
            if (givenUp || allows(leader, filled(weapon, hand), filled(defense, hand), random.nextInt(4) > 0))
                deals.add(new Deal(
                        hand, weapon, defense, Arms.of(leader == null ? 0 : leader.strength(), 0, weapon, defense)));
        }
        return deals;
    }

    /** The lineups worth a thought with one hand. */
    List<Duel.Kit> kits(List<Card> hand) {
        List<Duel.Kit> kits = new ArrayList<>();
        List<Leader> ranked = new ArrayList<>(leaders);
        ranked.sort(Comparator.comparingInt(Leader::strength).reversed());
        if (rules.isEmpty() && ranked.size() > 2) ranked = List.of(ranked.get(0), ranked.get(ranked.size() - 1));
        for (Leader leader : ranked) {
            for (Card weapon : choices(hand, Card::weapon)) {
                for (Card defense : choices(hand, Card::defense)) {
                    if (!allows(leader, weapon, defense, false)) continue;
                    double atRisk = mind.weight(Weight.CARD_AT_RISK)
                            * ((weapon == null ? 0 : mind.weight(Weight.WEAPON))
                                    + (defense == null ? 0 : mind.weight(Weight.DEFENSE)));
                    kits.add(new Duel.Kit(Arms.of(leader.strength(), 0, weapon, defense), 0, atRisk, 0));
                }
            }
        }
        return kits;
    }

    List<Duel.Wager> wagers() {
        Stakes stakes = new Stakes(mind, side, spice);
        List<Dial> dials = stakes.dials(affordable, step, spice);
        dials.removeIf(dial -> !allows(dial));
        return stakes.wagers(dials);
    }

    /** For each strength in half points, the chance that the side dials no more than that. */
    double[] dialsUpTo() {
        // A marker may hide more than it is taken for, and an answer may say so.
        double[] chances = new double[most + 2 * Survey.MARKER + 1];
        double slope = mind.weight(Weight.HIGH_DIAL);
        double spread = (affordable / step + 1) * (1 + slope / 2);
        double doubt = mind.has(Skill.COUNTING) ? 0.15 : 0.5;
        double total = 0;
        for (int halves = 0; halves < chances.length; halves++) {
            double weight =
                    halves > most ? 0.001 : halves > affordable ? doubt : 1 + slope * halves / Math.max(1, affordable);
            if (halves == 0) weight += spread * mind.weight(Weight.NO_DIAL);
            if (halves == affordable || halves == affordable - step)
                weight += spread * mind.weight(Weight.FULL_DIAL) / 2;
            if (halves % step == 0) total += allows(new Dial(halves, halves / 2)) ? weight : 1e-6;
            chances[halves] = total;
        }
        for (int halves = 0; halves < chances.length; halves++) chances[halves] /= total;
        return chances;
    }

    private List<Card> hand() {
        List<Card> hand = new ArrayList<>(sighting.known());
        List<Card> unseen = mind.unseen();
        for (int i = 0; i < sighting.unknown() && !unseen.isEmpty(); i++) {
            Card card = unseen.get(random.nextInt(unseen.size()));
            for (int again = 0; again < REDRAWS && isUnlikely(card, i); again++)
                card = unseen.get(random.nextInt(unseen.size()));
            hand.add(card);
        }
        return hand;
    }

    private boolean isUnlikely(Card card, int position) {
        return (position >= sighting.mayStrike() && card.weapon())
                || (position >= sighting.mayGuard() && card.defense());
    }

    /** Leaders come as the stronger of each pair in turn, so that none is missed by chance. */
    private @Nullable Leader leader(int number) {
        if (leaders.isEmpty()) return null;
        Leader one = leaders.get(number % leaders.size());
        Leader other = leaders.get((number + number / leaders.size() + 1) % leaders.size());
        return one.strength() >= other.strength() || (!rules.isEmpty() && number % 7 == 0) ? one : other;
    }

    /** Any card that fits, and now and then none. */
    private @Nullable Card pick(List<Card> hand, Predicate<Card> fits) {
        Card picked = null;
        int found = 0;
        for (Card card : hand) {
            if (fits.test(card) && random.nextInt(++found) == 0) picked = card;
        }
        return picked == null || random.nextInt(10) == 0 ? null : picked;
    }

    /** An empty slot may hold a Worthless card, which only an answer about that slot would tell apart. */
    private @Nullable Card filled(@Nullable Card card, List<Card> hand) {
        return card != null || rules.isEmpty() || random.nextBoolean() ? card : pick(hand, Card::worthless);
    }

    private static List<@Nullable Card> choices(List<Card> hand, Predicate<Card> fits) {
        List<@Nullable Card> choices = new ArrayList<>();
        choices.add(null);
        for (Card card : hand) {
            if (fits.test(card)) choices.add(card);
        }
        return choices;
    }

    private boolean allows(@Nullable Leader leader, @Nullable Card weapon, @Nullable Card defense, boolean commands) {
        if (rules.isEmpty()) return true;
        Lineup lineup = new Lineup(
                leader == null ? null : leader.piece(),
                null,
                weapon == null ? null : weapon.piece(),
                defense == null ? null : defense.piece());
        for (PlanRule rule : rules) {
            if ((commands || rule.rank() != PlanRule.Rank.COMMAND)
                    && !rule.lineup().test(lineup)) return false;
        }
        return true;
    }

    private boolean allows(Dial dial) {
        for (PlanRule rule : rules) {
            if (!rule.dial().test(dial)) return false;
        }
        return true;
    }
}
