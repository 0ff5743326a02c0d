package org.sietch.bots.level;

/**
 * How a level falls short of its own judgement.
 *
 * @param plans the most by which it overrates a leader or a dial, in spice
 * @param oversights the chance that it overlooks a destination, each time that it ships or moves
 * @param places the most by which it underrates one, in spice. So it lets small gains go, and seldom a large one.
 * @param odds the most by which it misjudges who is ahead in a battle that is still to come, in points
 * @param cards the share of a card's worth that it leaves out of its bids
 */
public record Blur(double plans, double oversights, double places, double odds, double cards) {
    public static final Blur NONE = new Blur(0, 0, 0, 0, 0);
}
