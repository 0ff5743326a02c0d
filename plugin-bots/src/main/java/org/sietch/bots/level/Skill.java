package org.sietch.bots.level;

/** Something that not every level does. */
public enum Skill {
    /** Weighs its own side's chance of winning this turn. */
    RACE,
    /** Offers alliances, and accepts those of other bots. Without it a level accepts only a person's. */
    COURTSHIP,
    /** Spends a Karama against a rival's advantage. */
    INTERFERENCE,
    /** Weighs each rival's chance of winning this turn, and so blocks a side that is about to. */
    BLOCKING,
    /** Works out the other seats' cards, spice and traitors from the chronicle. */
    COUNTING,
    /** Minds who has yet to ship, and who would win if time ran out. */
    TIMING,
    /** Compares partners, courts the best first, leaves a weak one, and offers deals. */
    DIPLOMACY,
    /** Plans its shipment and its move together. */
    COMBINATION,
    /** Works out the battle plan that the other side would make with each hand that it could hold. */
    ANTICIPATION
}
