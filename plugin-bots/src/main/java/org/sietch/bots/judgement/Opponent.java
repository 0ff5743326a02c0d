package org.sietch.bots.judgement;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Dial;
import org.sietch.api.battle.Lineup;
import org.sietch.api.battle.PlanRule;
import org.sietch.api.battle.Side;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;

/** Guesses at the other side's battle plan, which keep to whatever commands, answers and promises the seat knows of. */
final class Opponent {
    private static final int GUESSES = 25;
    private static final int MOST_TRIES = 800;

    private final Table table;
    private final Side side;
    private final RandomGenerator random;
    private final List<PlanRule> rules;
    private final List<Card> unseen;
    private final List<Leader> leaders;

    Opponent(Table table, Side side, RandomGenerator random) {
        this.table = table;
        this.side = side;
        this.random = random;
        rules = table.query(Battles.PLAN_RULES, side);
        unseen = Hand.unseen(table, side.opponent().seat());
        leaders = Leaders.available(table, side.seat(), side.territory());
    }

    List<Lineup> lineups() {
        List<Lineup> guesses = new ArrayList<>();
        for (int tries = 0; tries < MOST_TRIES && guesses.size() < GUESSES; tries++) {
            Lineup guess = guess(tries);
            // A command binds only a side that can obey it.
            if (rules.stream()
                    .allMatch(rule -> rule.lineup().test(guess)
                            || (rule.rank() == PlanRule.Rank.COMMAND && random.nextInt(4) == 0))) guesses.add(guess);
        }
        return guesses.isEmpty()
                ? IntStream.range(0, GUESSES).mapToObj(this::guess).toList()
                : guesses;
    }

    /** For each strength in half points, the chance that the side dials no more than that. */
    double[] dialsUpTo() {
        int most = 2
                * side.members(table).stream()
                        .mapToInt(member -> Might.forces(table, member, side.territory()))
                        .sum();
        double likely = 2
                * (Might.of(table, side.seat()).with(most / 2, 0)
                        - Might.of(table, side.seat()).command());
        // A marker may hide more than it is taken for, and an answer may say so.
        double[] chances = new double[most + 2 * Might.MARKER + 1];
        int step = table.setup().advanced() ? 1 : 2;
        double total = 0;
        for (int halves = 0; halves < chances.length; halves++) {
            Dial dial = new Dial(halves, halves / 2);
            double weight = halves > most ? 0.001 : halves > likely ? 0.5 : 1 + 1.5 * halves / Math.max(1, likely);
            if (halves % step == 0)
                total += rules.stream().allMatch(rule -> rule.dial().test(dial)) ? weight : 1e-6;
            chances[halves] = total;
        }
        for (int halves = 0; halves < chances.length; halves++) chances[halves] /= total;
        return chances;
    }

    /** Leaders come as the stronger of each pair in turn, so that none is missed by chance. */
    private Lineup guess(int number) {
        List<Card> hand = new ArrayList<>();
        while (hand.size() < table.size(Cards.hand(side.seat()))) hand.add(unseen.get(random.nextInt(unseen.size())));
        Piece leader = leaders.isEmpty()
                ? play(hand, Card::hero)
                : stronger(leader(number), leader(number / leaders.size())).piece();
        if (leader == null) return Lineup.EMPTY;
        return new Lineup(leader, null, slot(hand, Card::weapon), slot(hand, Card::defense));
    }

    private @Nullable Piece slot(List<Card> hand, Predicate<Card> fits) {
        Piece card = random.nextInt(10) == 0 ? null : play(hand, fits);
        return card != null || random.nextBoolean() ? card : play(hand, Card::worthless);
    }

    private static @Nullable Piece play(List<Card> hand, Predicate<Card> fits) {
        Optional<Card> card = hand.stream().filter(fits).findFirst();
        card.ifPresent(hand::remove);
        return card.map(Card::piece).orElse(null);
    }

    private Leader leader(int number) {
        return leaders.get(number % leaders.size());
    }

    private static Leader stronger(Leader one, Leader other) {
        return one.strength() >= other.strength() ? one : other;
    }
}
