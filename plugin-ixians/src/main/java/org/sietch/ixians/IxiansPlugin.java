package org.sietch.ixians;

import org.sietch.ixians.battle.BattleCards;
import org.osgi.service.component.annotations.Component;
import org.sietch.api.content.Components;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.hook.Feature;
import org.sietch.ixians.battle.IxianBattle;
import org.sietch.kernel.plugin.Plugin;
/** The Ixians, and the cards of their box. */
@Component
public final class IxiansPlugin implements Plugin {
@Override
public String name() { return "plugin-ixians"; }

@Override
public void describe(Contents contents) {
contents.texts("texts/ixians.properties");
contents.texts("texts/battle.properties");
contents.profiles("profiles.json");
contents.reference("ixians", "rules/ixians.md");
contents.reference("ixians-tleilaxu-cards", "rules/ixians-tleilaxu-cards.md");
Components components = Components.load(contents, "data/components.json");
contents.faction("ixians", Feature.of(components.faction("ixians"), new IxianBattle()));
contents.module("ixians-tleilaxu-cards", Feature.of(components.deck(), BattleCards.load(contents)));
}
}
