package org.sietch.homeworlds;

import org.osgi.service.component.annotations.Component;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.homeworlds.advice.WorldHandbook;
import org.sietch.homeworlds.common.LowCharity;
import org.sietch.homeworlds.common.Natives;
import org.sietch.homeworlds.common.Occupation;
import org.sietch.homeworlds.common.WorldBattles;
import org.sietch.homeworlds.common.WorldRoutes;
import org.sietch.homeworlds.common.Worlds;
import org.sietch.homeworlds.revival.WorldRevival;
import org.sietch.homeworlds.world.Caladan;
import org.sietch.homeworlds.world.GiediPrime;
import org.sietch.homeworlds.world.Junction;
import org.sietch.homeworlds.world.Kaitain;
import org.sietch.homeworlds.world.SalusaSecundus;
import org.sietch.homeworlds.world.SouthernHemisphere;
import org.sietch.homeworlds.world.Tupile;
import org.sietch.homeworlds.world.WallachNine;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Plugin;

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
        contents.texts("texts/why.properties");
        contents.profiles("profiles.json");
        contents.reference("homeworlds", "rules/homeworlds.md");
        Feature common = Feature.of(
                Worlds.load(contents),
                new Occupation(),
                new WorldRoutes(),
                new WorldBattles(),
                new LowCharity(),
                new WorldRevival());
        Feature cards = Feature.of(
                Natives.ifSeated(Natives.ATREIDES, new Caladan()),
                Natives.ifSeated(Natives.HARKONNEN, new GiediPrime()),
                Natives.ifSeated(Natives.FREMEN, new SouthernHemisphere()),
                Natives.ifSeated(Natives.EMPEROR, Feature.of(new Kaitain(), new SalusaSecundus())),
                Natives.ifSeated(Natives.GUILD, new Junction()),
                Natives.ifSeated(Natives.SISTERS, new WallachNine()),
                Natives.ifSeated(Natives.CHOAM, new Tupile()));
        contents.module(Homeworld.MODULE, Feature.of(common, cards, new WorldHandbook()));
    }
}
