package org.sietch.bots.battle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Lineup;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.PlanSpace;
import org.sietch.api.battle.Side;
import org.sietch.api.cards.Karama;
import org.sietch.api.content.Card;
import org.sietch.api.content.Faction;
import org.sietch.api.content.Leader;
import org.sietch.bots.judgement.Hand;
import org.sietch.bots.judgement.Might;
import org.sietch.bots.judgement.Mind;
import org.sietch.bots.level.Skill;
import org.sietch.bots.level.Weight;
import org.sietch.bots.memory.Loyalty;
import org.sietch.bots.memory.Recent;
import org.sietch.kernel.Few;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;

/** Picks the battle plan that does best on average against guesses at the other side's. */
public final class Tactics {
    private static final double STRONG_LEADER = 5;
    private static final double MOST_RISK = 0.6;
    /** Outweighs any blur, so that a known traitor leads only when nobody else can. */
    static final double FOLLY = 100;

    private final Mind mind;
    private final Table table;
    private final Side side;
    private final Loyalty loyalty;

    /** The traitors of other seats that may call them for the other side. */
    private final Few<Loyalty> backers;

    // Each piece is judged once, however many lineups it is in.
    private final List<Gear> gear = new ArrayList<>();
    private final List<Chief> chiefs = new ArrayList<>();

    /** A card: what it gains whatever happens, and what is lost with the battle. */
    private record Gear(Piece piece, Arms asWeapon, Arms asDefense, double certain, double atRisk) {}

    /** A leader, the chance that it is a traitor, and by how much the level overrates it. Cards are never misjudged. */
    private record Chief(Piece piece, int strength, double betrayal, double overrated) {}

    Tactics(Mind mind, Side side) {
        this.mind = mind;
        this.side = side;
        table = mind.table();
        loyalty = new Loyalty(mind.view(), side.opponent().seat());
        backers = Few.from(table.query(Battles.BACKERS, side.opponent())).map(seat -> new Loyalty(mind.view(), seat));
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
        for (int i = 0; i < blurs.length; i++) blurs[i] = mind.error(mind.blur().plans());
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
        List<Card> cards = Few.from(plan.cards()).map(id -> table.lookup(Card.ALL, id));
        Arms arms = Arms.of(
                Few.from(plan.leaders()).sum(id -> table.lookup(Leader.ALL, id).strength()),
                0,
                Few.from(cards).first(Card::weapon).orElse(null),
                Few.from(cards).first(Card::defense).orElse(null));
        if (plan.halves().isEmpty()) return new Duel.Guess(arms, new Opponent(mind, side.opponent()).dialsUpTo());
        double[] upTo = new double[plan.halves().getAsInt() + 1];
        upTo[upTo.length - 1] = 1;
        return new Duel.Guess(arms, upTo);
    }

    Duel.Kit kit(Lineup lineup) {
        Piece leader = lineup.leader();
        if (leader == null) return new Duel.Kit(Arms.NONE, 0, 0, 0);
        Gear hero = leader.type().equals(Card.TYPE) ? gear(leader) : null;
        Gear weapon = gear(lineup.weapon());
        Gear defense = gear(lineup.defense());
        Chief chief = hero == null ? chief(leader) : new Chief(leader, 0, 0, 0);
        Piece companion = lineup.companion();
        Arms arms = Arms.joined(
                chief.strength,
                companion == null ? 0 : chief(companion).strength,
                weapon == null ? Arms.NONE : weapon.asWeapon,
                defense == null ? Arms.NONE : defense.asDefense);
        // No level blows itself up by mistake.
        double certain = arms.explodesWith(Arms.NONE) ? -mind.blur().plans() : chief.overrated;
        double atRisk = 0;
        for (Gear each : Few.present(hero, weapon, defense)) {
            certain += each.certain;
            atRisk += each.atRisk;
        }
        // A leader with a companion cannot turn traitor.
        double betrayal = companion == null ? chief.betrayal : 0;
        return new Duel.Kit(arms, betrayal == 1 ? certain - FOLLY : certain, atRisk, betrayal);
    }

    /** Cards are lost with the battle, but junk and single-use cards go in any case. */
    private @Nullable Gear gear(@Nullable Piece piece) {
        if (piece == null) return null;
        for (Gear each : gear) {
            if (each.piece.equals(piece)) return each;
        }
        Card card = Card.of(table, piece);
        double worth = mind.weight(Weight.CARD_AT_RISK) * Hand.worth(mind, card);
        boolean goes = worth < 0 || card.has(Card.SINGLE_USE);
        gear.add(new Gear(
                piece, Arms.of(0, 0, card, null), Arms.of(0, 0, null, card), goes ? -worth : 0, goes ? 0 : worth));
        return gear.get(gear.size() - 1);
    }

    private Chief chief(Piece piece) {
        for (Chief each : chiefs) {
            if (each.piece.equals(piece)) return each;
        }
        Leader leader = Leader.of(table, piece);
        boolean traitor = loyalty.isTraitor(leader) || backers.anyMatch(backer -> backer.isTraitor(leader));
        double betrayal = traitor ? 1 : mind.has(Skill.COUNTING) ? betrayal(leader) : 0;
        chiefs.add(new Chief(
                piece, leader.strength(), betrayal, mind.error(mind.blur().plans())));
        return chiefs.get(chiefs.size() - 1);
    }

    /** A seat that keeps one traitor card of several keeps a strong leader's. One that keeps them all has any. */
    private double betrayal(Leader leader) {
        double strength = Math.min(1.2, leader.strength() / STRONG_LEADER);
        boolean chose = Faction.of(table, side.opponent().seat()).traitorsKept() == 1;
        double each = mind.weight(Weight.BETRAYAL) * (chose ? strength * strength * strength : 0.4);
        return Math.min(MOST_RISK, each * loyalty.doubts(leader));
    }
}
