package org.sietch.bots.judgement;

import java.util.List;
import org.sietch.api.board.Location;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Forces;
import org.sietch.api.spice.Spice;
import org.sietch.bots.level.Weight;
import org.sietch.bots.level.Weights;
import org.sietch.kernel.Few;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;

/** What a seat's forces on the map are worth. A search shifts them, asks again, and shifts them back. */
final class Position {
    private static final double SHARING_WITH_ALLY = -30;
    /** By distance: the chance that the next storm reaches a sector. */
    private static final List<Double> STORM_RISK = List.of(0.15, 1.0, 0.9, 0.72, 0.55, 0.35, 0.15);

    private static final Place STORM_DECK = new Place("storm-deck", "");

    private final Mind mind;
    private final Survey survey;
    private final Might might;
    private final Weights weights;
    private final Race race;
    private final int me;
    private final int ally;
    private final boolean coexisting;
    private final boolean advanced;
    /** How much that which lasts beyond this turn counts. */
    private final double future;
    /** The next storm's distance, or 0 if the seat has not seen it. */
    private final int nextStorm;

    /** The territories on the map in which the seat has forces, or has had them during the search. */
    private Few<Site> held = Few.of();

    Position(Mind mind) {
        this.mind = mind;
        survey = mind.survey();
        might = mind.might();
        weights = mind.level().weights();
        me = survey.me;
        ally = survey.sides[me] & ~(1 << me);
        Table table = mind.table();
        coexisting =
                ally != 0 && Forces.coexist(table, mind.seat(), survey.seats.get(Integer.numberOfTrailingZeros(ally)));
        advanced = table.setup().advanced();
        future = Math.max(0.1, Ambition.turnsWorth(mind, Weight.HORIZON));
        nextStorm = nextStorm(table);
        survey.strongholds();
        survey.armies[me].camps().forEach(camp -> survey.site(camp.territory()));
        table.holdings(Spice.GOOD, Location.PLACE)
                .forEach((place, amount) -> survey.spot(survey.board.location(place)).spice = amount);
        for (Spot spot : survey.spots) {
            if (spot.mine > 0) enter(spot.site);
        }
        race = new Race(mind);
    }

    /** Adds forces to a location, or takes them away if the sign is negative. */
    void shift(Spot spot, Load load, int sign) {
        Site site = spot.site;
        enter(site);
        spot.mine += sign * load.forces();
        site.forces[me] += sign * load.forces();
        site.supported[me] += sign * load.supported();
        site.bare[me] += sign * load.bare();
    }

    boolean holdsCity() {
        for (Site site : survey.strongholds()) {
            if (site.land.city() && site.isHeldBy(me)) return true;
        }
        return false;
    }

    /** Whether the seat's ally keeps it out of a territory. */
    boolean isAllys(Site site) {
        return (site.present & ally) != 0 && !coexisting && !site.land.haven();
    }

    /** The worth of it all, once the seat has spent some spice. */
    double worth(int spent) {
        int fronts = 0;
        for (Site site : held) {
            if (site.foe >= 0 && site.isHeldBy(me)) fronts++;
        }
        int purse = might.spice(me);
        double left = Math.max(0, purse - spent);
        double spice = left / Math.max(1, (1 + fronts) / 2.0);
        double handicap = Math.max(0, fronts - 1) * weights.of(Weight.SECOND_FRONT);
        double spiceWorth = mind.spiceWorth(left);
        int rate = holdsCity() ? 3 : 2;
        double worth = -spent * mind.spiceWorth(purse - spent / 2.0);
        for (Site site : held) {
            if (site.forces[me] <= 0 || site.foe < 0) continue;
            site.odds = might.odds(site.dial(me, spice)
                    + might.lead(me, site.foe)
                    - handicap
                    - site.dial(site.foe, might.spice(site.foe)));
        }
        worth += race.worth(spice);
        for (Site site : held) {
            if (site.forces[me] <= 0) continue;
            worth += hold(site, spice, spiceWorth);
            if (site.land.stronghold()) continue;
            for (Spot spot : site.spots) worth += ground(spot, rate, spiceWorth);
        }
        return worth;
    }

    /** What a battle costs and brings, apart from what it is for. */
    static double battle(Weights weights, int forces, int foes, double odds) {
        double lost = (1 - odds) * forces + odds * losses(weights, forces, foes);
        return odds * (weights.of(Weight.BATTLE_GAIN) + weights.of(Weight.RIVAL_FORCE) * foes)
                - (1 - odds) * weights.of(Weight.BATTLE_RISK)
                - lost * weights.of(Weight.FORCE);
    }

    private static double losses(Weights weights, int forces, int foes) {
        return Math.min(forces - 1, weights.of(Weight.ATTRITION) * (foes + 1));
    }

    private void enter(Site site) {
        if (!site.land.onMap() || site.entered) return;
        site.entered = true;
        held = held.with(site);
        if (!site.land.haven()) site.foe = might.strongest(site, site.occupants() & ~survey.sides[me]);
    }

    private double hold(Site site, double spice, double spiceWorth) {
        int forces = site.forces[me];
        if (isAllys(site)) return SHARING_WITH_ALLY - forces;
        if (site.isPassive(me)) return site.land.stronghold() ? future * weights.of(Weight.ADVISOR) * forces : 0;
        double worth = 0;
        double garrison = site.supported[me];
        if (site.foe >= 0) {
            int foes = site.forces[site.foe];
            worth = battle(weights, forces, foes, site.odds);
            if (site.supported[me] > site.bare[me])
                worth -= weights.of(Weight.SUPPORT) * Math.min(spice, forces) * spiceWorth;
            garrison *= 1 - losses(weights, forces, foes) / forces;
        }
        if (!site.land.stronghold() || (site.occupants() & ally) != 0) return future * worth;
        double prize = weights.of(Weight.STRONGHOLD)
                + (site.land.city() ? weights.of(Weight.CITY) : 0)
                + (advanced ? weights.of(Weight.INCOME) * site.land.income() : 0);
        double thin = weights.of(Weight.THIN_GARRISON) / (1 + garrison / weights.of(Weight.GARRISON));
        double threat = site.foe >= 0 ? 0 : weights.of(Weight.THREAT) * (1 - site.safety);
        return future * (worth + site.odds * prize * (1 - thin) - threat * (prize + weights.of(Weight.FORCE) * forces));
    }

    /** The spice that forces outside a stronghold collect, less what they risk. */
    private double ground(Spot spot, int rate, double spiceWorth) {
        if (spot.mine <= 0) return 0;
        if (Double.isNaN(spot.toll)) spot.toll = toll(spot);
        boolean collects = !spot.site.isPassive(me) && spot.sector != survey.storm;
        double spice = collects ? Math.min(spot.spice, rate * spot.mine) * spot.site.odds : 0;
        return future * (spice * weights.of(Weight.HARVEST) * (0.5 + spiceWorth) - spot.mine * spot.toll);
    }

    private double toll(Spot spot) {
        int ahead = Math.floorMod(spot.sector - survey.storm, survey.board.sectors());
        double storm = ahead >= STORM_RISK.size() || spot.sector == Location.NO_SECTOR ? 0 : STORM_RISK.get(ahead);
        if (storm > 0 && ahead > 0 && nextStorm > 0) storm = ahead <= nextStorm ? 1 : 0;
        if (storm > 0 && mind.table().query(Storm.SHELTERED, spot.at.territory())) storm = 0;
        return storm * weights.of(Weight.STORM_RISK)
                + (spot.spice > 0 ? weights.of(Weight.WORM_RISK) : 0)
                + weights.of(Weight.DISTANCE) * survey.chart.remoteness(spot.index);
    }

    private static int nextStorm(Table table) {
        if (table.find(PlaceKind.ALL, STORM_DECK.kind()).isEmpty()) return 0;
        List<Piece> seen = table.pieces(STORM_DECK);
        return seen.isEmpty() ? 0 : Integer.parseInt(seen.get(0).id());
    }
}
