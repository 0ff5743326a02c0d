package org.sietch.bots.battle;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Lineup;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.PlanSpace;
import org.sietch.api.battle.Side;
import org.sietch.api.cards.Karama;
import org.sietch.api.content.Card;
import org.sietch.api.content.Faction;
import org.sietch.api.content.Leader;
import org.sietch.api.turn.Alliances;
import org.sietch.bots.judgement.Hand;
import org.sietch.bots.judgement.Might;
import org.sietch.bots.judgement.Mind;
import org.sietch.bots.level.Skill;
import org.sietch.bots.level.Weight;
import org.sietch.bots.memory.Loyalty;
import org.sietch.bots.memory.Recent;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;

/** Picks the battle plan that does best on average against guesses at the other side's. */
public final class Tactics {
    private static final double STRONG_LEADER = 5;
    private static final double MOST_RISK = 0.6;
    /** Outweighs any blur, so that a known traitor leads only when nobody else can. */
    static final double FOLLY = 100;

    private static final Seat CALLS_FOR_ALLY = new Seat("harkonnen");

    private final Mind mind;
    private final Table table;
    private final Side side;
    private final Loyalty loyalty;

    /** The traitors of an ally who may call them for the other side, or else that side's own again. */
    private final Loyalty patron;

    Tactics(Mind mind, Side side) {
        this.mind = mind;
        this.side = side;
        table = mind.table();
        Seat foe = side.opponent().seat();
        loyalty = new Loyalty(table, mind.seat(), foe, mind.chronicle());
        patron = Alliances.allyOf(table, foe)
                .filter(CALLS_FOR_ALLY::equals)
                .map(ally -> new Loyalty(table, mind.seat(), ally, mind.chronicle()))
                .orElse(loyalty);
    }

    public static Plan plan(Mind mind, Side side) {
        return new Tactics(mind, side).best(Battles.of(mind.table()).plans(mind.table(), side));
    }

    /** What ties and a Homeworld add to a side's lead, in half points. */
    static int edge(Table table, Side side) {
        int ground = Might.bonus(table, side.seat(), side.territory())
                - Might.bonus(table, side.opponent().seat(), side.territory());
        return 2 * ground - (table.query(Battles.WINS_TIES, side) ? 0 : 1);
    }

    private Plan best(PlanSpace space) {
        List<Duel.Wager> wagers = new Stakes(mind, side, mind.spice(mind.seat())).wagers(space.dials());
        Duel duel = new Duel(mind.level().weights(), wagers, guesses(), edge(table, side));
        double[] blurs = new double[wagers.size()];
        Arrays.setAll(blurs, i -> mind.error(mind.blur().plans()));
        Plan best = new Plan(space.lineups().get(0), space.dials().get(0));
        double most = Double.NEGATIVE_INFINITY;
        for (Lineup lineup : space.lineups()) {
            double[] worths = duel.worths(kit(lineup));
            for (int i = 0; i < worths.length; i++) {
                if (worths[i] + blurs[i] <= most
                        || !space.fits().test(lineup, wagers.get(i).dial())) continue;
                most = worths[i] + blurs[i];
                best = new Plan(lineup, wagers.get(i).dial());
            }
        }
        return best;
    }

    private List<Duel.Guess> guesses() {
        Side foe = side.opponent();
        Optional<Recent.Glimpse> seen = table.is(Karama.SPECIAL_USED.about(mind.seat()))
                ? Recent.plan(mind.chronicle(), foe.seat())
                : Optional.empty();
        if (seen.isPresent()) return List.of(known(seen.get()));
        int count = mind.level().guesses();
        return mind.has(Skill.ANTICIPATION)
                ? new Anticipation(mind, foe).guesses(count)
                : new Opponent(mind, foe).guesses(count);
    }

    private Duel.Guess known(Recent.Glimpse plan) {
        List<Card> cards =
                plan.cards().stream().map(id -> table.lookup(Card.ALL, id)).toList();
        Arms arms = Arms.of(
                plan.leaders().stream()
                        .mapToInt(id -> table.lookup(Leader.ALL, id).strength())
                        .sum(),
                0,
                cards.stream().filter(Card::weapon).findFirst().orElse(null),
                cards.stream().filter(Card::defense).findFirst().orElse(null));
        if (plan.halves().isEmpty()) return new Duel.Guess(arms, new Opponent(mind, side.opponent()).dialsUpTo());
        double[] upTo = new double[plan.halves().getAsInt() + 1];
        upTo[upTo.length - 1] = 1;
        return new Duel.Guess(arms, upTo);
    }

    /** Cards are lost with the battle, but junk and single-use cards go in any case. */
    Duel.Kit kit(Lineup lineup) {
        Arms arms = Arms.of(table, lineup);
        // No level blows itself up by mistake.
        double certain =
                arms.explodesWith(Arms.NONE) ? 0 : mind.error(mind.blur().plans());
        double atRisk = 0;
        for (Piece piece : lineup.pieces()) {
            if (!piece.type().equals(Card.TYPE)) continue;
            Card card = Card.of(table, piece);
            double worth = mind.weight(Weight.CARD_AT_RISK) * Hand.worth(mind, card);
            if (worth < 0 || card.has(Card.SINGLE_USE)) certain -= worth;
            else atRisk += worth;
        }
        Leader leader = lineup.disc(table).orElse(null);
        // A leader with a companion cannot turn traitor.
        if (leader == null || lineup.companion() != null) return new Duel.Kit(arms, certain, atRisk, 0);
        if (loyalty.isTraitor(leader) || patron.isTraitor(leader))
            return new Duel.Kit(arms, certain - FOLLY, atRisk, 1);
        return new Duel.Kit(arms, certain, atRisk, mind.has(Skill.COUNTING) ? betrayal(leader) : 0);
    }

    /** A seat that keeps one traitor card of several keeps a strong leader's. One that keeps them all has any. */
    private double betrayal(Leader leader) {
        double strength = Math.min(1.2, leader.strength() / STRONG_LEADER);
        boolean chose = Faction.of(table, side.opponent().seat()).traitorsKept() == 1;
        double each = mind.weight(Weight.BETRAYAL) * (chose ? strength * strength * strength : 0.4);
        return Math.min(MOST_RISK, each * loyalty.doubts(leader));
    }
}
