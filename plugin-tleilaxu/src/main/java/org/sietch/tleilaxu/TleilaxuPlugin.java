package org.sietch.tleilaxu;

import org.osgi.service.component.annotations.Component;
import org.sietch.api.content.Components;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.plugin.Plugin;
/** The Tleilaxu. */
@Component
public final class TleilaxuPlugin implements Plugin {
@Override
public String name() { return "plugin-tleilaxu"; }

@Override
public void describe(Contents contents) {
contents.texts("texts/tleilaxu.properties");
contents.reference("tleilaxu", "rules/tleilaxu.md");
Components components = Components.load(contents, "data/components.json");
contents.faction("tleilaxu", Feature.of(components.faction("tleilaxu")));
}
}
