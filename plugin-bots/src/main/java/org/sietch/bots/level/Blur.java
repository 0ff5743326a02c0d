package org.sietch.bots.level;

/**
 * The most by which a level misjudges things. It confuses sound choices, and never makes a bad one look sound.
 *
 * @param plans the worth of a battle plan, in spice
 * @param orders the worth of a shipment or a move, in spice
 * @param odds who is ahead in a battle that is still to come, in points
 * @param absences the share of turns on which it will not talk to other bots about an alliance
 * @param partners by how much it always underrates another bot as an ally. It takes a person at face value.
 */
public record Blur(double plans, double orders, double odds, double absences, double partners) {
    static final Blur NONE = new Blur(0, 0, 0, 0, 0);
}
