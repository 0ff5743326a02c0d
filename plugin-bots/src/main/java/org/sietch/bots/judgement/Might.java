package org.sietch.bots.judgement;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Territory;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.bots.level.Skill;
import org.sietch.bots.level.Weight;
import org.sietch.bots.memory.Sighting;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Derived;

/** A rough measure of how the seats fight, in points of a battle total. */
public final class Might {
    private static final int KINDS = Armoury.KINDS;

    /** A hand with both defenses can still play only one. */
    private static final double WRONG_GUESS = 0.4;

    /** A faction's strongest leader that is not known to be dead. */
    private static final Derived<Seat, Optional<Leader>> CHAMPION =
            Derived.of((table, seat) -> Few.from(Leaders.ofFaction(table, seat))
                    .filter(leader -> leader.hasTraitorCard() && !table.holds(Leaders.fallen(seat), leader.piece()))
                    .best(Leader::strength));

    private final Mind mind;
    private final Survey survey;
    private final Table table;
    private final double spread;
    private final int[] spice;
    private final @Nullable Fighter[] fighters;

    /** By seat and foe. Each is worked out when it is first needed. */
    private final double[] leads;

    private @Nullable Armoury armoury;

    @SuppressWarnings("ArrayRecordComponent") // it is never compared
    private record Fighter(@Nullable Leader champion, int leader, double[] arms, double gifts) {}

    Might(Mind mind) {
        this.mind = mind;
        survey = mind.survey();
        table = mind.table();
        spread = mind.weight(Weight.SPREAD);
        int seats = survey.seats.size();
        spice = new int[seats];
        for (int seat = 0; seat < seats; seat++) spice[seat] = mind.spice(survey.seats.get(seat));
        fighters = new Fighter[seats];
        leads = new double[seats * seats];
        Arrays.fill(leads, Double.NaN);
    }

    /** What a seat's leaders, cards and advantages put it ahead of the viewer. */
    public double leadOverViewer(Seat seat) {
        return command(survey.number(seat), survey.me) - command(survey.me, survey.number(seat));
    }

    /** The chance that one seat beats another with what both have in a territory. */
    public double odds(Seat seat, Seat foe, Territory territory) {
        return odds(survey.site(territory), survey.number(seat), survey.number(foe));
    }

    /** What a native adds on its own world. */
    public static int bonus(Table table, Seat seat, Territory territory) {
        Homeworld world = Homeworld.at(table, territory).orElse(null);
        return world != null && world.faction().equals(seat) ? world.face(table).bonus() : 0;
    }

    int spice(int seat) {
        return spice[seat];
    }

    double lead(int seat, int foe) {
        double lead = leads[seat * spice.length + foe];
        return Double.isNaN(lead) ? compare(seat, foe) : lead;
    }

    double odds(Site site, int seat, int foe) {
        return odds(site.dial(seat, spice[seat]) - site.dial(foe, spice[foe]) + lead(seat, foe));
    }

    /** Close to the logistic curve, and far cheaper. */
    double odds(double lead) {
        double x = Math.abs(lead) / spread;
        double behind = 1 / (2 + x * (1 + x * (0.5 + x * 0.22)));
        return lead < 0 ? behind : 1 - behind;
    }

    /** The strongest of some seats in a territory, against the viewer, or -1. */
    int strongest(Site site, int among) {
        int strongest = -1;
        double most = Double.NEGATIVE_INFINITY;
        for (int seat = 0; among >> seat != 0; seat++) {
            if ((among >> seat & 1) == 0) continue;
            double total = site.dial(seat, spice[seat]) + lead(seat, survey.me);
            if (total <= most) continue;
            most = total;
            strongest = seat;
        }
        return strongest;
    }

    private double compare(int seat, int foe) {
        double lead = seat == foe
                ? 0
                : command(seat, foe)
                        - command(foe, seat)
                        + mind.error(2 * mind.blur().odds())
                        - mind.blur().odds();
        leads[foe * spice.length + seat] = -lead;
        leads[seat * spice.length + foe] = lead;
        return lead;
    }

    private double command(int seat, int foe) {
        Fighter own = fighter(seat);
        Fighter other = fighter(foe);
        double survives = 1;
        // A side with no leader plays no card.
        for (int kind = 0; kind < KINDS && other.leader > 0; kind++) {
            double guarded = own.arms[KINDS + kind] * (1 - WRONG_GUESS * own.arms[2 * KINDS - 1 - kind]);
            survives *= 1 - other.arms[kind] * (1 - guarded);
        }
        double command =
                own.gifts + mind.weight(Weight.LEADER) * own.leader * (1 - mind.weight(Weight.KILL) * (1 - survives));
        if (seat == survey.me) return command + mind.weight(Weight.BOLDNESS) + ownTraitor(other.champion);
        return command + (foe == survey.me ? mind.weight(Weight.CAUTION) : 0);
    }

    private Fighter fighter(int seat) {
        Fighter fighter = fighters[seat];
        if (fighter != null) return fighter;
        if (armoury == null) armoury = new Armoury(mind);
        Seat who = survey.seats.get(seat);
        Leader champion = table.recall(CHAMPION, who).orElse(null);
        fighter = new Fighter(
                champion,
                champion == null ? 0 : champion.strength(),
                armoury.chances(seat == survey.me ? new Sighting(mind.hand(), 0, 0, 0) : mind.sighting(who)),
                mind.has(Skill.COUNTING) ? gifts(seat) : 0);
        fighters[seat] = fighter;
        return fighter;
    }

    private double ownTraitor(@Nullable Leader champion) {
        boolean bought = champion != null
                && mind.has(Skill.COUNTING)
                && table.holds(Leaders.traitors(mind.seat()), champion.traitorCard())
                && table.query(Leaders.KEEPS_TRAITORS, mind.seat());
        return bought ? mind.weight(Weight.OWN_TRAITOR) : 0;
    }

    /** The advantages in battle that a faction shares with its ally, and its traitors. */
    private double gifts(int seat) {
        double sum = mind.weight(Weight.TRAITOR) * table.size(Leaders.traitors(survey.seats.get(seat)));
        for (int member = 0; member < spice.length; member++) {
            if ((survey.sides[seat] >> member & 1) == 0) continue;
            String faction = survey.seats.get(member).id();
            if (faction.equals("atreides")) sum += mind.weight(Weight.PRESCIENCE);
            if (faction.equals("bene-gesserit")) sum += mind.weight(Weight.VOICE);
        }
        return sum;
    }
}
