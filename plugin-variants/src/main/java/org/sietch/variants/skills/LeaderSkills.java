package org.sietch.variants.skills;

import org.sietch.kernel.plugin.Contents;
/** The module {@code leader-skills}. */
public final class LeaderSkills {
private LeaderSkills() {}

public static void describe(Contents contents) {
contents.reference("leader-skills", "rules/leader-skills.md");
}
}
