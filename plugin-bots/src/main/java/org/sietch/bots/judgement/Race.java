package org.sietch.bots.judgement;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sietch.api.content.Faction;
import org.sietch.api.forces.Forces;
import org.sietch.api.turn.Phases;
import org.sietch.api.turn.Sequence;
import org.sietch.bots.level.Skill;
import org.sietch.bots.level.Weight;
import org.sietch.bots.level.Weights;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;

/** Each side's chance of controlling enough strongholds when this turn ends, and what that is worth to one seat. */
final class Race {
    /** For a level that does not mind the turn order: the share of each seat's turn that is taken to be still to come. */
    private static final double ON_AVERAGE = 0.5;

    private static final double USUAL_RAID = 4;
    private static final double NEARLY_SURE = 0.97;

    private final Mind mind;
    private final Survey survey;
    private final Might might;
    private final Weights weights;
    private final int me;
    private final Site[] strongholds;
    /** By seat: how much of its shipment is still to come. */
    private final double[] toCome;
    /** By stronghold and seat: the dial that it could still bring there. */
    private final double[][] raids;

    private Few<Runner> rivals = Few.of();
    private final Runner own;

    private final @Nullable Sietches sietches;
    private final double sietchesStake;
    private final double[] chances;
    private final double[] atLeast;
    /** By stronghold and seat: its chance of beating the viewer there, if it has yet to ship and tries. */
    private final double[][] exposed;

    /**
     * One side.
     *
     * @param stake what its victory is worth to the viewer
     * @param absent by stronghold, its chance of control if the viewer is not there
     */
    @SuppressWarnings("ArrayRecordComponent") // it is never compared
    private record Runner(int members, int needed, double stake, double[] absent) {}

    Race(Mind mind) {
        this.mind = mind;
        survey = mind.survey();
        might = mind.might();
        weights = mind.level().weights();
        me = survey.me;
        strongholds = survey.strongholds();
        toCome = turnsToCome();

        chances = new double[strongholds.length];
        exposed = table(strongholds.length, toCome.length);
        atLeast = new double[strongholds.length + 2];
        raids = table(strongholds.length, toCome.length);
        for (int seat = 0; seat < toCome.length; seat++) {
            if (toCome[seat] > 0) measureRaids(seat);
        }
        Ambition ambition = new Ambition(mind);
        sietches = Sietches.of(mind);
        sietchesStake = sietches == null ? 0 : ambition.sietches(sietches.favours(survey.sides[me]));
        own = runner(me, ambition.victory());
        for (int seat = 0; seat < toCome.length; seat++) {
            int side = survey.sides[seat];
            if (!mind.has(Skill.BLOCKING) || side == survey.sides[me] || Integer.numberOfTrailingZeros(side) != seat)
                continue;
            double duty = 1 / (1 + weights.of(Weight.LATER_BLOCKER) * toCome(~survey.sides[me] & ~side));
            // A side that could not come within one stronghold of winning is left out.
            if (survey.occupied(side) + Math.ceil(toCome(side)) + 1 >= survey.needed(seat))
                rivals = rivals.with(runner(seat, ambition.rivalsVictory(side) * duty));
        }
    }

    /** The worth of the race as the viewer's forces now stand, with some spice for each battle. */
    double worth(double spice) {
        if (!mind.has(Skill.RACE)) return 0;
        int standing = 0;
        for (Site site : strongholds) {
            if (site.isHeldBy(me) || (site.occupants() & own.members & ~(1 << me)) != 0) standing++;
        }
        double alarm = standing >= own.needed ? 1 + weights.of(Weight.ALARM) : 1;
        double attention = Math.min(1, weights.of(Weight.EXPOSURE) * alarm);
        for (int i = 0; i < chances.length; i++) {
            Site site = strongholds[i];

            if (!site.isHeldBy(me)) chances[i] = own.absent[i];
            else if (site.foe < 0) chances[i] = survival(i, spice, attention);
            else chances[i] = inStorm(site) ? 0 : site.odds;
            site.safety = chances[i];
        }
        double worth = own.stake * prospect(own.needed, Weight.ONE_SHORT);
        for (Runner rival : rivals) {
            for (int i = 0; i < chances.length; i++) chances[i] = chance(rival, i);
            worth += rival.stake * prospect(rival.needed, Weight.RIVAL_ONE_SHORT);
        }
        return sietches == null ? worth : worth + sietchesStake * sietches.chance();
    }

    /** The chance that no later shipment takes a stronghold which the viewer has to itself. */
    private double survival(int stronghold, double spice, double attention) {
        Site site = strongholds[stronghold];
        if (inStorm(site)) return 1;
        double dial = site.dial(me, spice);
        double survival = 1;
        for (int seat = 0; seat < toCome.length; seat++) {
            if (toCome[seat] == 0 || (own.members >> seat & 1) != 0) continue;
            exposed[stronghold][seat] =
                    toCome[seat] * might.odds(raids[stronghold][seat] + might.lead(seat, me) - dial);
            survival *= 1 - attention * exposed[stronghold][seat];
        }
        return survival;
    }

    private double chance(Runner rival, int stronghold) {
        Site site = strongholds[stronghold];
        if (!site.isHeldBy(me)) return rival.absent[stronghold];
        // Forces in storm fight no battle, and a shared stronghold counts for nobody.
        if ((site.occupants() & rival.members) != 0) return inStorm(site) ? 0 : 1 - site.odds;
        if (site.foe >= 0 || inStorm(site)) return 0;
        int first = Integer.numberOfTrailingZeros(rival.members);
        int second = Integer.numberOfTrailingZeros(Integer.highestOneBit(rival.members));
        double threat = exposed[stronghold][first] + (second == first ? 0 : exposed[stronghold][second]);
        return Math.min(0.9, weights.of(Weight.RAID) * threat);
    }

    /** The chance of controlling enough strongholds, with some credit for being one short. */
    private double prospect(int needed, Weight oneShort) {
        int enough = Math.max(1, Math.min(needed, atLeast.length - 1));
        atLeast[0] = 1;
        for (int n = 1; n <= enough; n++) atLeast[n] = 0;
        for (double chance : chances) {
            if (chance == 0) continue;
            for (int n = enough; n > 0; n--) atLeast[n] += chance * (atLeast[n - 1] - atLeast[n]);
        }
        double credit = mind.isLastTurn() ? 0.01 : Math.min(0.5, weights.of(oneShort));
        return atLeast[enough] + credit * (atLeast[enough - 1] - atLeast[enough]);
    }

    private Runner runner(int seat, double stake) {
        int side = survey.sides[seat];
        double[] absent = new double[strongholds.length];
        for (int i = 0; i < absent.length; i++) absent[i] = chanceWithoutViewer(i, side);
        return new Runner(side, survey.needed(seat), stake, absent);
    }

    private double chanceWithoutViewer(int stronghold, int side) {
        Site site = strongholds[stronghold];
        int occupants = site.occupants() & ~(1 << me);
        int others = occupants & ~side;
        if ((occupants & side) != 0) {
            if (others == 0) return NEARLY_SURE;
            int member = Integer.numberOfTrailingZeros(occupants & side);
            return inStorm(site) ? 0 : might.odds(site, member, Integer.numberOfTrailingZeros(others));
        }
        if (inStorm(site) || Integer.bitCount(others) > 1) return 0;
        boolean friend = side == survey.sides[me];
        int holder = Integer.numberOfTrailingZeros(others);
        double fails = 1;
        for (int seat = 0; seat < toCome.length; seat++) {
            if ((side >> seat & 1) == 0 || toCome[seat] == 0) continue;
            double raid = raids[stronghold][seat];
            double chance = others == 0
                    ? Math.min(1, raid) * weights.of(friend ? Weight.ALLY_WALK_IN : Weight.WALK_IN)
                    : 2
                            * might.odds(raid + might.lead(seat, holder) - site.dial(holder, might.spice(holder)))
                            * weights.of(friend ? Weight.ALLY_RAID : Weight.RAID);
            fails *= 1 - Math.min(0.9, toCome[seat] * chance);
        }
        return 1 - fails;
    }

    /** A seat can buy about half a point of strength with each spice, and bring up a stack that stands near. */
    private void measureRaids(int seat) {
        if (!mind.has(Skill.TIMING)) {
            for (double[] raid : raids) raid[seat] = USUAL_RAID;
            return;
        }
        Table table = mind.table();
        Seat rival = survey.seats.get(seat);
        double bought = might.spice(seat) * (table.setup().advanced() ? 0.5 : 1);
        double shipped = Math.min(
                Forces.inReserve(table, rival), Faction.of(table, rival).reservesOffPlanet() ? bought : 2 * USUAL_RAID);
        int range = Forces.holdsCity(table, rival) ? 3 : 1;
        for (Army.Camp camp : survey.armies[seat].camps()) {
            Spot spot = survey.spot(camp.stack().at());
            double spare = spot.site.bare[seat] * (spot.site.land.stronghold() ? 0.5 : 1);
            for (int i = 0; i < raids.length; i++) {
                if (survey.distance(spot, strongholds[i].spots.get(0)) <= range)
                    raids[i][seat] = Math.max(raids[i][seat], spare);
            }
        }
        for (double[] raid : raids) raid[seat] += shipped;
    }

    private double[] turnsToCome() {
        Table table = mind.table();
        double[] shares = new double[survey.seats.size()];
        boolean shipping = table.phase().equals(Phases.SHIPMENT);
        List<Seat> done =
                shipping ? table.get(Sequence.CURRENT).map(Sequence::acted).orElse(List.of()) : List.of();
        for (int seat = 0; seat < shares.length; seat++) {
            if (seat == me) continue;
            if (!mind.has(Skill.TIMING)) shares[seat] = ON_AVERAGE;
            else if (!done.contains(survey.seats.get(seat))) shares[seat] = 1;
        }
        return shares;
    }

    private double toCome(int seats) {
        double sum = 0;
        for (int seat = 0; seat < toCome.length; seat++) {
            if ((seats >> seat & 1) != 0) sum += toCome[seat];
        }
        return sum;
    }

    /** Row by row, since the JVM makes an array of two dimensions in a slow call. */
    private static double[][] table(int rows, int columns) {
        double[][] table = new double[rows][];
        for (int row = 0; row < rows; row++) table[row] = new double[columns];
        return table;
    }

    private boolean inStorm(Site site) {
        return site.spots.get(0).sector == survey.storm;
    }
}
