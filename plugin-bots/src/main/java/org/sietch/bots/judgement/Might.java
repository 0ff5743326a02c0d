package org.sietch.bots.judgement;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Territory;
import org.sietch.api.content.Card;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.bots.level.Skill;
import org.sietch.bots.level.Weight;
import org.sietch.bots.memory.Sighting;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;

/** A rough measure of how the seats fight, in points of a battle total. */
public final class Might {
    /** A hand's chances are kept in this order: each kind of weapon, then the defense against each. */
    private static final List<String> ATTACKS = List.of(Card.PROJECTILE, Card.POISON);

    private static final int KINDS = 2;
    /** A hand with both defenses can still play only one. */
    private static final double WRONG_GUESS = 0.4;

    private final Mind mind;
    private final Survey survey;
    private final Table table;
    private final int[] leaders;
    private final @Nullable Leader[] champions;
    private final int[] spice;
    private final double[][] arms;
    private final double[] gifts;
    private final double[][] leads;

    Might(Mind mind) {
        this.mind = mind;
        survey = mind.survey();
        table = mind.table();
        int seats = survey.seats.size();
        leaders = new int[seats];
        champions = new Leader[seats];
        spice = new int[seats];
        arms = new double[seats][];
        gifts = new double[seats];
        leads = new double[seats][seats];
        findChampions();
        double[] share = shares(mind.unseen());
        for (int seat = 0; seat < seats; seat++) {
            Seat who = survey.seats.get(seat);
            spice[seat] = mind.spice(who);
            arms[seat] = chances(seat == survey.me ? new Sighting(mind.hand(), 0, 0, 0) : mind.sighting(who), share);
            if (mind.has(Skill.COUNTING)) gifts[seat] = gifts(seat);
        }
        for (int seat = 0; seat < seats; seat++) {
            for (int foe = 0; foe < seat; foe++) {
                leads[seat][foe] = command(seat, foe)
                        - command(foe, seat)
                        + mind.error(2 * mind.blur().odds())
                        - mind.blur().odds();
                leads[foe][seat] = -leads[seat][foe];
            }
        }
    }

    /** What a seat's leaders, cards and advantages put it ahead of the viewer. */
    public double leadOverViewer(Seat seat) {
        return leads[survey.seats.indexOf(seat)][survey.me];
    }

    /** The chance that one seat beats another with what both have in a territory. */
    public double odds(Seat seat, Seat foe, Territory territory) {
        return odds(survey.site(territory), survey.seats.indexOf(seat), survey.seats.indexOf(foe));
    }

    /** What a native adds on its own world. */
    public static int bonus(Table table, Seat seat, Territory territory) {
        return Homeworld.at(table, territory)
                .filter(world -> world.faction().equals(seat))
                .map(world -> world.face(table).bonus())
                .orElse(0);
    }

    int spice(int seat) {
        return spice[seat];
    }

    double lead(int seat, int foe) {
        return leads[seat][foe];
    }

    double odds(Site site, int seat, int foe) {
        return odds(site.dial(seat, spice[seat]) - site.dial(foe, spice[foe]) + leads[seat][foe]);
    }

    /** Close to the logistic curve, and far cheaper. */
    double odds(double lead) {
        double x = Math.abs(lead) / mind.weight(Weight.SPREAD);
        double behind = 1 / (2 + x * (1 + x * (0.5 + x * 0.22)));
        return lead < 0 ? behind : 1 - behind;
    }

    /** The strongest of some seats in a territory, against the viewer, or -1. */
    int strongest(Site site, int among) {
        int strongest = -1;
        double most = Double.NEGATIVE_INFINITY;
        for (int seat = 0; among >> seat != 0; seat++) {
            if ((among >> seat & 1) == 0) continue;
            double total = site.dial(seat, spice[seat]) + leads[seat][survey.me];
            if (total <= most) continue;
            most = total;
            strongest = seat;
        }
        return strongest;
    }

    private double command(int seat, int foe) {
        double survives = 1;
        // A side with no leader plays no card.
        for (int kind = 0; kind < KINDS && leaders[foe] > 0; kind++) {
            double guarded = arms[seat][KINDS + kind] * (1 - WRONG_GUESS * arms[seat][2 * KINDS - 1 - kind]);
            survives *= 1 - arms[foe][kind] * (1 - guarded);
        }
        double command = mind.weight(Weight.LEADER) * leaders[seat] * (1 - mind.weight(Weight.KILL) * (1 - survives));
        if (seat == survey.me) return command + gifts[seat] + mind.weight(Weight.BOLDNESS) + ownTraitor(foe);
        return command + gifts[seat] + (foe == survey.me ? mind.weight(Weight.CAUTION) : 0);
    }

    private double ownTraitor(int foe) {
        Leader champion = champions[foe];
        boolean bought = champion != null
                && mind.has(Skill.COUNTING)
                && table.pieces(Leaders.traitors(mind.seat())).contains(champion.traitorCard())
                && table.query(Leaders.KEEPS_TRAITORS, mind.seat());
        return bought ? mind.weight(Weight.OWN_TRAITOR) : 0;
    }

    /** The advantages in battle that a faction shares with its ally, and its traitors. */
    private double gifts(int seat) {
        double sum = mind.weight(Weight.TRAITOR) * table.size(Leaders.traitors(survey.seats.get(seat)));
        for (int member = 0; member < gifts.length; member++) {
            if ((survey.sides[seat] >> member & 1) == 0) continue;
            String faction = survey.seats.get(member).id();
            if (faction.equals("atreides")) sum += mind.weight(Weight.PRESCIENCE);
            if (faction.equals("bene-gesserit")) sum += mind.weight(Weight.VOICE);
        }
        return sum;
    }

    private void findChampions() {
        for (Leader leader : table.all(Leader.ALL)) {
            int seat = survey.seats.indexOf(leader.faction());
            if (seat < 0 || leader.strength() <= leaders[seat] || !leader.hasTraitorCard()) continue;
            if (table.pieces(Leaders.fallen(leader.faction())).contains(leader.piece())) continue;
            leaders[seat] = leader.strength();
            champions[seat] = leader;
        }
    }

    private static double[] shares(List<Card> cards) {
        double[] shares = new double[2 * KINDS];
        for (Card card : cards) tally(card, shares, 1.0 / cards.size());
        return shares;
    }

    private static double[] chances(Sighting hand, double[] share) {
        double[] chances = new double[2 * KINDS];
        for (Card card : hand.known()) tally(card, chances, 1);
        for (int i = 0; i < chances.length; i++) {
            double lacks = chances[i] > 0 ? 0 : 1;
            for (int cards = i < KINDS ? hand.mayStrike() : hand.mayGuard(); cards > 0; cards--) lacks *= 1 - share[i];
            chances[i] = 1 - lacks;
        }
        return chances;
    }

    private static void tally(Card card, double[] counts, double each) {
        if (card.asWeapon().isEmpty()
                && card.asDefense().isEmpty()
                && card.traits().isEmpty()) return;
        for (int kind = 0; kind < KINDS; kind++) {
            if (card.asWeapon().contains(ATTACKS.get(kind)) || card.has(Card.LASGUN)) counts[kind] += each;
            if (card.asDefense().contains(ATTACKS.get(kind))) counts[KINDS + kind] += each;
        }
    }
}
