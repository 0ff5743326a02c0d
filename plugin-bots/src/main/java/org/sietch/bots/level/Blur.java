package org.sietch.bots.level;

/**
 * How a level falls short of its own judgement.
 *
 * @param plans the most by which it overrates a battle plan, in spice
 * @param oversights the chance that it overlooks a destination, each time that it ships or moves
 * @param distraction the chance that it does not notice, then, how near its own side is to victory
 * @param odds the most by which it misjudges who is ahead in a battle that is still to come, in points
 * @param absences the share of turns on which it will not talk to other bots about an alliance
 * @param partners by how much it always underrates another bot as an ally. It takes a person at face value.
 */
public record Blur(double plans, double oversights, double distraction, double odds, double absences, double partners) {
    public static final Blur NONE = new Blur(0, 0, 0, 0, 0, 0);
}
