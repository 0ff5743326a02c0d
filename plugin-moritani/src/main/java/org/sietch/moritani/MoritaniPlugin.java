package org.sietch.moritani;

import org.osgi.service.component.annotations.Component;
import org.sietch.api.content.Components;
import org.sietch.api.forces.Hirelings;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Plugin;
import org.sietch.moritani.advice.MoritaniHandbook;
import org.sietch.moritani.battle.MoritaniBattle;
import org.sietch.moritani.leader.DukeForHire;
import org.sietch.moritani.setup.LateArrival;
import org.sietch.moritani.terror.Ambush;
import org.sietch.moritani.terror.Atomics;
import org.sietch.moritani.terror.Extortion;
import org.sietch.moritani.terror.Planting;
import org.sietch.moritani.terror.Terror;

/** The Moritani. */
@Component
public final class MoritaniPlugin implements Plugin {
    @Override
    public String name() {
        return "plugin-moritani";
    }

    @Override
    public void describe(Contents contents) {
        contents.texts("texts/moritani.properties");
        contents.texts("texts/battle.properties");
        contents.texts("texts/why.properties");
        contents.reference("moritani", "rules/moritani.md");
        Components components = Components.load(contents, "data/components.json");
        Terror.name(contents);
        Feature terror = Feature.of(new Terror(), new Planting(), new Ambush(), new Atomics(), new Extortion());
        contents.faction(
                Moritani.SEAT.id(),
                Feature.of(
                        components.faction(Moritani.SEAT.id()),
                        terror,
                        new LateArrival(),
                        Hirelings.shared(
                                Components.load(contents, "data/duke.json").leaders()),
                        new DukeForHire(),
                        new MoritaniBattle(),
                        new MoritaniHandbook()));
    }
}
