package org.sietch.bots.judgement;

import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Territory;
import org.sietch.api.content.Faction;
import org.sietch.bots.level.Skill;
import org.sietch.kernel.Seat;

/** The Fremen's chance of their own victory after the last turn (FRE-11). */
final class Sietches {
    private static final Seat FREMEN = new Seat("fremen");

    private final Site[] kept;
    private final Site tueks;
    private final int fremen;
    private final int houses;
    private final int me;

    private Sietches(Survey survey) {
        kept = new Site[] {survey.site(new Territory("sietch-tabr")), survey.site(new Territory("habbanya-sietch"))};
        tueks = survey.site(new Territory("tueks-sietch"));
        fremen = 1 << survey.number(FREMEN);
        houses = survey.seats.sum(
                seat -> Faction.of(survey.table, seat).traits().contains("great-house") ? 1 << survey.number(seat) : 0);
        me = survey.me;
    }

    /** Null unless it is the last turn, and the Fremen are seated but would not win in any case. */
    static @Nullable Sietches of(Mind mind) {
        Survey survey = mind.survey();
        boolean atStake = mind.has(Skill.TIMING)
                && mind.isLastTurn()
                && survey.seats.contains(FREMEN)
                && survey.seats.contains(new Seat("guild"));
        return atStake ? new Sietches(survey) : null;
    }

    /** Whether the viewer would share it. */
    boolean favours(int side) {
        return (side & fremen) != 0;
    }

    /** As the viewer's forces now stand. Battles between others are taken as even. */
    double chance() {
        double chance = clear(tueks, houses);
        for (Site site : kept) chance *= clear(site, ~fremen);
        return chance;
    }

    private double clear(Site site, int unwanted) {
        int others = site.occupants() & ~(1 << me);
        boolean intruded = (others & unwanted) != 0;
        if (!site.isHeldBy(me)) return !intruded ? 1 : (others & ~unwanted) != 0 ? 0.5 : 0;
        double wins = site.foe < 0 ? 1 : site.odds;
        return ((unwanted >> me & 1) != 0 ? 0 : wins) + (intruded ? 0 : 1 - wins);
    }
}
