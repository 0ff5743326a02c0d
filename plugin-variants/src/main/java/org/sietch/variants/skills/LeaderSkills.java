package org.sietch.variants.skills;

import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.plugin.Contents;

/** The module {@code leader-skills}. */
public final class LeaderSkills {
    public static final String MODULE = "leader-skills";

    private LeaderSkills() {}

    public static void describe(Contents contents) {
        contents.reference(MODULE, "rules/leader-skills.md");
        contents.texts("texts/skills.properties");
        contents.module(
                MODULE,
                Feature.of(
                        new SkillDeck(),
                        new Posting(),
                        new Disciplines(),
                        new Bureaucrat(),
                        new SpiceBanker(),
                        new Diplomat(),
                        new Mentat(),
                        new Planetologist(),
                        new RihaniDecipherer(),
                        new Sandmaster(),
                        new Smuggler(),
                        new SukGraduate(),
                        new SkillHandbook()));
    }
}
