package org.sietch.bots.level;

/**
 * The most by which a level misjudges things. It confuses sound choices, and never makes a bad one look sound.
 *
 * @param plans the worth of a battle plan, in spice
 * @param orders the worth of a shipment or a move, in spice
 * @param odds who is ahead in a battle that is still to come, in points
 * @param cards the worth of a card at auction, as a share of it
 * @param partners the appeal of an ally
 */
public record Blur(double plans, double orders, double odds, double cards, double partners) {
    static final Blur NONE = new Blur(0, 0, 0, 0, 0);
}
