package org.sietch.variants.discoveries;

import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.plugin.Contents;

/** The module {@code discoveries}. */
public final class Discoveries {
    public static final String MODULE = "discoveries";

    private Discoveries() {}

    public static void describe(Contents contents) {
        contents.reference(MODULE, "rules/discoveries.md");
        contents.texts("texts/discoveries.properties");
        Find.name(contents);
        contents.module(
                MODULE,
                Feature.of(
                        DiscoveryCards.load(contents),
                        new Search(),
                        new Sites(),
                        new SiteEffects(),
                        new OrnithopterToken(),
                        GreatMaker.load(contents),
                        new DiscoveryHandbook()));
    }
}
