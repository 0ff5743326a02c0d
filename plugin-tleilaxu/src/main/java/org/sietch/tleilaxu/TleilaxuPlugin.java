package org.sietch.tleilaxu;

import org.osgi.service.component.annotations.Component;
import org.sietch.api.content.Components;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Plugin;
import org.sietch.tleilaxu.advice.TleilaxuHandbook;
import org.sietch.tleilaxu.dancer.FaceDancers;
import org.sietch.tleilaxu.dancer.Reveal;
import org.sietch.tleilaxu.leader.Gholas;
import org.sietch.tleilaxu.leader.Zoal;
import org.sietch.tleilaxu.revival.Dispatch;
import org.sietch.tleilaxu.revival.Embargo;
import org.sietch.tleilaxu.revival.Income;
import org.sietch.tleilaxu.revival.OwnRevival;
import org.sietch.tleilaxu.revival.Terms;

/** The Tleilaxu. */
@Component
public final class TleilaxuPlugin implements Plugin {
    @Override
    public String name() {
        return "plugin-tleilaxu";
    }

    @Override
    public void describe(Contents contents) {
        contents.texts("texts/tleilaxu.properties");
        contents.texts("texts/why.properties");
        contents.reference("tleilaxu", "rules/tleilaxu.md");
        Components components = Components.load(contents, "data/components.json");
        Feature leaders = Feature.of(new FaceDancers(), new Reveal(), new Zoal(), new Gholas());
        Feature revival = Feature.of(new OwnRevival(), new Terms(), new Income(), new Embargo(), new Dispatch());
        contents.faction(
                Tleilaxu.SEAT.id(),
                Feature.of(components.faction(Tleilaxu.SEAT.id()), leaders, revival, new TleilaxuHandbook()));
    }
}
