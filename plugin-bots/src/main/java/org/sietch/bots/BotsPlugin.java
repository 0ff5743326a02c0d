package org.sietch.bots;

import org.osgi.service.component.annotations.Component;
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
        contents.bot("normal", new NormalBot());
    }
}
