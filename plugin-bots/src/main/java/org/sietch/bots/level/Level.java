package org.sietch.bots.level;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;

/**
 * One strength of play.
 *
 * @param guesses how many of the other side's possible hands it plans a battle against
 */
public record Level(String id, EnumSet<Skill> skills, Weights weights, Blur blur, int guesses) {
    /** From the weakest to the strongest. */
    public static List<Level> all() {
        // A level that does not block plays for its own win above all else.
        Weights reckless = Weights.UNTUNED.with(Map.of(Weight.VICTORY.id(), 150.0));
        return List.of(
                new Level("easy", EnumSet.noneOf(Skill.class), Weights.UNTUNED, new Blur(16, 0.8, 0, 16, 0.8), 1),
                new Level(
                        "normal",
                        EnumSet.range(Skill.RACE, Skill.INTERFERENCE),
                        reckless,
                        new Blur(14, 0.5, 0, 16, 0.8),
                        1),
                new Level(
                        "hard",
                        EnumSet.range(Skill.RACE, Skill.DIPLOMACY),
                        Weights.UNTUNED,
                        new Blur(10, 0, 20, 12, 0.5),
                        6),
                new Level("expert", EnumSet.allOf(Skill.class), Weights.tuned(), Blur.NONE, 64));
    }

    public boolean has(Skill skill) {
        return skills.contains(skill);
    }

    public Level with(Weights other) {
        return new Level(id, skills, other, blur, guesses);
    }
}
