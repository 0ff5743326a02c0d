package __package__;

import org.osgi.service.component.annotations.Component;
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
        // A module joins only the games whose room switches it on.
        contents.module(ID, contents.read("rule.json", SixthStronghold.class));
    }
}
