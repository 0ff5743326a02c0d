package org.sietch.ecaz;

import org.osgi.service.component.annotations.Component;
import org.sietch.api.content.Components;
import org.sietch.api.forces.Hirelings;
import org.sietch.ecaz.advice.EcazHandbook;
import org.sietch.ecaz.ambassador.Ambassadors;
import org.sietch.ecaz.ambassador.Placement;
import org.sietch.ecaz.ambassador.Trigger;
import org.sietch.ecaz.battle.BattleCards;
import org.sietch.ecaz.battle.EcazBattle;
import org.sietch.ecaz.leader.Duke;
import org.sietch.ecaz.leader.DukeRevival;
import org.sietch.ecaz.leader.Loyalty;
import org.sietch.ecaz.occupy.Eviction;
import org.sietch.ecaz.occupy.Occupy;
import org.sietch.ecaz.recruits.Recruits;
import org.sietch.ecaz.world.EcazWorld;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Plugin;

/** Ecaz, and the three cards of its box. */
@Component
public final class EcazPlugin implements Plugin {
    @Override
    public String name() {
        return "plugin-ecaz";
    }

    @Override
    public void describe(Contents contents) {
        contents.texts("texts/ecaz.properties");
        contents.texts("texts/battle.properties");
        contents.texts("texts/why.properties");
        contents.profiles("profiles.json");
        contents.reference("ecaz", "rules/ecaz.md");
        contents.reference("ecaz-moritani-cards", "rules/ecaz-moritani-cards.md");
        Components components = Components.load(contents, "data/components.json");
        Ambassadors.name(contents);
        Feature ambassadors = Feature.of(new Ambassadors(), new Placement(), new Trigger());
        contents.faction(
                Ecaz.SEAT.id(),
                Feature.of(
                        components.faction(Ecaz.SEAT.id()),
                        ambassadors,
                        new Occupy(),
                        new Loyalty(),
                        Hirelings.shared(
                                Components.load(contents, "data/duke.json").leaders()),
                        new Duke(),
                        new DukeRevival(),
                        new EcazWorld(),
                        new Eviction(),
                        new EcazBattle(),
                        new EcazHandbook()));
        contents.module("ecaz-moritani-cards", Feature.of(Recruits.load(contents), BattleCards.load(contents)));
    }
}
