package org.sietch.bots.level;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * One strength of play.
 *
 * @param guesses how many of the other side's possible hands it plans a battle against
 */
public record Level(String id, Set<Skill> skills, Weights weights, Blur blur, int guesses) {
    /** From the weakest to the strongest. */
    public static List<Level> all() {
        Weights tuned = Weights.tuned();
        return List.of(
                new Level("easy", EnumSet.noneOf(Skill.class), Weights.UNTUNED, new Blur(10, 0.72, 1, 8, 1, 0), 4),
                new Level(
                        "normal",
                        EnumSet.range(Skill.RACE, Skill.INTERFERENCE),
                        Weights.UNTUNED,
                        new Blur(5, 0.55, 0.8, 6, 0.8, 0),
                        10),
                new Level(
                        "hard",
                        EnumSet.range(Skill.RACE, Skill.DIPLOMACY),
                        Weights.UNTUNED,
                        new Blur(2, 0.22, 0.4, 3, 0, 4.5),
                        16),
                new Level("expert", EnumSet.allOf(Skill.class), tuned, Blur.NONE, 24));
    }

    public boolean has(Skill skill) {
        return skills.contains(skill);
    }

    public Level with(Weights other) {
        return new Level(id, skills, other, blur, guesses);
    }
}
