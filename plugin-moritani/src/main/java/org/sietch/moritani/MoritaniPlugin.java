package org.sietch.moritani;

import org.osgi.service.component.annotations.Component;
import org.sietch.api.content.Components;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.hook.Feature;
import org.sietch.moritani.battle.MoritaniBattle;
import org.sietch.kernel.plugin.Plugin;
/** The Moritani. */
@Component
public final class MoritaniPlugin implements Plugin {
@Override
public String name() { return "plugin-moritani"; }

@Override
public void describe(Contents contents) {
contents.texts("texts/moritani.properties");
contents.texts("texts/battle.properties");
contents.reference("moritani", "rules/moritani.md");
Components components = Components.load(contents, "data/components.json");
contents.faction("moritani", Feature.of(components.faction("moritani"), new MoritaniBattle()));
}
}
