package org.sietch.ecaz;

import org.sietch.ecaz.battle.BattleCards;
import org.osgi.service.component.annotations.Component;
import org.sietch.api.content.Components;
import org.sietch.kernel.plugin.Contents;
import org.sietch.ecaz.battle.EcazBattle;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.plugin.Plugin;
/** Ecaz, and the three cards of its box. */
@Component
public final class EcazPlugin implements Plugin {
@Override
public String name() { return "plugin-ecaz"; }

@Override
public void describe(Contents contents) {
contents.texts("texts/ecaz.properties");
contents.texts("texts/battle.properties");
contents.profiles("profiles.json");
contents.reference("ecaz", "rules/ecaz.md");
contents.reference("ecaz-moritani-cards", "rules/ecaz-moritani-cards.md");
Components components = Components.load(contents, "data/components.json");
contents.faction("ecaz", Feature.of(components.faction("ecaz"), new EcazBattle()));
contents.module("ecaz-moritani-cards", Feature.of(components.deck(), BattleCards.load(contents)));
}
}
