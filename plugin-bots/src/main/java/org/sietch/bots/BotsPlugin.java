package org.sietch.bots;

import org.osgi.service.component.annotations.Component;
import org.sietch.bots.judgement.Charts;
import org.sietch.bots.level.Level;
import org.sietch.bots.play.Playbook;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Plugin;

/** The computer players. */
@Component
public final class BotsPlugin implements Plugin {
    @Override
    public String name() {
        return "plugin-bots";
    }

    @Override
    public void describe(Contents contents) {
        Charts charts = new Charts();
        Level.all().forEach(level -> contents.bot(level.id(), new Strategist(level, new Playbook(level), charts)));
    }
}
