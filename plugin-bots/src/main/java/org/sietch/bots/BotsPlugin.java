package org.sietch.bots;

import java.util.List;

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
        for (String level : List.of("easy", "normal", "hard", "expert")) contents.bot(level, new NormalBot());
    }
}
