package org.sietch.bots.level;

import java.util.Locale;

/** The numbers behind a bot's judgement, each with the guess that tuning starts from. Worths are in spice. */
public enum Weight {
    // What things on the map are worth.
    STRONGHOLD(9),
    CITY(3),
    INCOME(2),
    /** The share of a stronghold's worth that a garrison of nothing would lose. */
    THIN_GARRISON(0.55),
    /** The strength that halves that loss. */
    GARRISON(4),

    /** How much it counts that a seat which ships later may take a stronghold, and the forces in it. */
    THREAT(0.2),
    FORCE(0.6),
    /** Each force that is still in reserves. */
    RESERVE(0.1),
    /** What the very last of them adds. */
    LAST_RESERVE(0.05),
    ADVISOR(0.3),
    /** The worth of one spice to an empty purse. */
    SPICE(0.83),
    /** The purse at which that is halved. */
    WEALTH(12),
    HARVEST(0.9),
    STORM_RISK(0.9),
    WORM_RISK(0.14),
    /** For each force and each step that it stands from a stronghold. */
    DISTANCE(0.2),
    /** Keeps forces from shuffling about for nothing. */
    INERTIA(0.15),
    HOMEWORLD(1),
    INVASION(1),

    // The race for victory.
    VICTORY(45),
    DEFEAT(40),

    /** The same to a side that would win by default. */
    HEIRS_DEFEAT(40),
    /** How much more a victory is worth on the last turn, to a side that would not win by default. */
    URGENCY(0.5),
    /** The turns left at which strongholds and forces have lost half their worth, and at which a block has. */
    HORIZON(1.5),
    PATIENCE(5),
    /** The share of a victory that being one stronghold short is worth. */
    ONE_SHORT(0.12),
    RIVAL_ONE_SHORT(0.12),
    /** The chance that one rival who has yet to ship attacks a given stronghold. */
    EXPOSURE(0.15),
    /** How much likelier that is once the side stands to win. */
    ALARM(1.5),
    /** The chance that such a rival walks into an empty stronghold, or takes on a held one. */
    WALK_IN(0.3),
    RAID(0.2),
    /** The same for an ally. */
    ALLY_WALK_IN(0.4),
    ALLY_RAID(0.12),
    /** How much each seat that ships later lightens the duty to block. */
    LATER_BLOCKER(0.1),

    // The odds and costs of a battle that is still to come.
    /** Being this far ahead wins about three battles in four. */
    SPREAD(2.6),
    /** What the seat adds to its own total, and what it adds to a rival's. */
    BOLDNESS(1),
    CAUTION(1),
    LEADER(0.8),
    /** The share of a leader's strength that is lost to a weapon which the side seems unable to stop. */
    KILL(0.9),
    PRESCIENCE(1.2),
    VOICE(1.5),
    TRAITOR(0.35),
    OWN_TRAITOR(3),
    /** What each further battle takes from a total. */
    SECOND_FRONT(0.8),
    /** The share of the other side's forces that a winner loses. */
    ATTRITION(0.7),
    BATTLE_RISK(3),
    BATTLE_GAIN(1.5),
    RIVAL_FORCE(0.1),
    /** The share of its forces that the seat expects to pay support for. */
    SUPPORT(0.2),

    // Battle plans.
    STAKE(12),
    DECISIVE_STAKE(45),
    DENIAL(1),
    DECISIVE_DENIAL(35),
    SURVIVOR(0.9),
    SUPPORT_PRICE(1),
    OWN_LEADER(0.7),
    RIVAL_LEADER(0.2),
    BOUNTY(0.6),
    CARD_AT_RISK(0.6),
    /** The chance that a leader of strength 5 is the traitor that a rival chose. */
    BETRAYAL(0.09),
    /** How much likelier the other side's highest affordable dial is than its lowest. */
    HIGH_DIAL(1.5),
    /** The odds that it dials nothing, and that it dials all it can. */
    NO_DIAL(0.1),
    FULL_DIAL(0.15),
    /** The odds that it plans as the seat would in its place. */
    INSIGHT(1.5),

    // Cards and bids.
    WEAPON(6.5),
    DEFENSE(6.5),
    SECOND_KIND(4.25),
    SPARE_CARD(2),
    SPECIAL_CARD(2),
    KARAMA(4.5),
    JUNK(1),
    UNSEEN_CARD(4.2),
    /** What each weapon and defense in hand takes from that. */
    SATIETY(0.9),
    BID(0.55),
    RICH_BID(1),
    /** What a seat that draws a second card with each purchase adds. */
    DOUBLE_DRAW(0.5),
    KEPT_FOR_SHIPPING(3),

    /** Knowing the card on auction. */
    LOOK(1),

    CANCEL(0.5),
    EMBARGO(6),

    // Revival.
    KEPT_FROM_REVIVAL(6),
    /** Reserves below this are worth paying for. */
    THIN_RESERVES(8),
    /** A purse beyond this pays for every force. */
    RICH_REVIVAL(16),
    LEADER_REVIVAL(0.7),

    // Alliances.
    PARTNER_STRONGHOLD(3),
    /** What each stronghold adds from the third on, when the two could win at once. */
    PARTNER_LEAD(2),
    PARTNER_FORCE(0.125),
    PARTNER_SPICE(0.08),
    PARTNER_MIGHT(0.4),
    PARTNER_HEIR(1.5),
    /** What a partner must bring for each stronghold that the seat has, and in any case. */
    INDEPENDENCE(2),
    PRIDE(2),
    /** How much better another partner must be. */
    LOYALTY(4),
    /** The spice that a seat keeps from its ally before its own shipment, and after it. */
    KEPT_FROM_ALLY(18),
    KEPT_FOR_BATTLE(10);

    private final double start;
    private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-');

    Weight(double start) {
        this.start = start;
    }

    double start() {
        return start;
    }

    String id() {
        return id;
    }
}
