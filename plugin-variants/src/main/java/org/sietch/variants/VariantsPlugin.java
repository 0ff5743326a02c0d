package org.sietch.variants;

import org.osgi.service.component.annotations.Component;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Plugin;
import org.sietch.variants.discoveries.Discoveries;
import org.sietch.variants.skills.LeaderSkills;
import org.sietch.variants.strongholds.StrongholdCards;
import org.sietch.variants.tech.TechTokens;

/** Four modules that a room may switch on one by one. */
@Component
public final class VariantsPlugin implements Plugin {
    @Override
    public String name() {
        return "plugin-variants";
    }

    @Override
    public void describe(Contents contents) {
        contents.texts("texts/why.properties");
        LeaderSkills.describe(contents);
        StrongholdCards.describe(contents);
        TechTokens.describe(contents);
        Discoveries.describe(contents);
    }
}
