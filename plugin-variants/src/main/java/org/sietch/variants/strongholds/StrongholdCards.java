package org.sietch.variants.strongholds;

import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Needs;

/** The module {@code stronghold-cards}. */
public final class StrongholdCards {
    public static final String MODULE = "stronghold-cards";

    private StrongholdCards() {}

    public static void describe(Contents contents) {
        contents.reference(MODULE, "rules/stronghold-cards.md");
        contents.texts("texts/strongholds.properties");
        contents.module(MODULE, new Needs(0, true), Feature.of(new Holders(), new Benefits(), new MobileCard()));
    }
}
