package org.sietch.homeworlds;

import org.osgi.service.component.annotations.Component;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.hook.Feature;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.homeworlds.common.Occupation;
import org.sietch.kernel.plugin.Plugin;
import org.sietch.homeworlds.revival.WorldRevival;
import org.sietch.homeworlds.common.Worlds;
/**
 * The thirteen Homeworlds. An effect that needs its faction's own machinery lives in that faction's bundle, and reads
 * the world's state from {@link Homeworld}.
 */
@Component
public final class HomeworldsPlugin implements Plugin {
    @Override
    public String name() {
        return "plugin-homeworlds";
    }

    @Override
    public void describe(Contents contents) {
        contents.texts("texts/worlds.properties");
        contents.texts("texts/revival.properties");
        contents.profiles("profiles.json");
        contents.reference("homeworlds", "rules/homeworlds.md");
        Feature common = Feature.of(Worlds.load(contents), new Occupation(), new WorldRevival());
        contents.module(Homeworld.MODULE, common);
    }
}
