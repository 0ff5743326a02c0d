package __package__;

import org.osgi.service.component.annotations.Component;
import org.sietch.api.content.Components;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Plugin;

/** Lists everything that the bundle brings. Paths are under src/main/resources, in this package. */
@Component
public final class __Class__Plugin implements Plugin {
    static final String ID = "__id__";

    @Override
    public String name() {
        return "plugin-" + ID;
    }

    @Override
    public void describe(Contents contents) {
        contents.texts("texts.properties");
        contents.reference(ID, "rules.md");
        Components components = Components.load(contents, "components.json");
        Feature card = rules -> rules.once(ID + ".card", Feature.of(components.nexusCard(ID), new NexusPanels()));
        contents.faction(ID, Feature.of(components.faction(ID), components.deck(), new Caravans(), new Caches(), card));
        // A faction's rules join only the games that seat it. This module brings its card to the others.
        contents.module(ID + "-nexus-card", card);
    }
}
