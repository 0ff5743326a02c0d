package org.sietch.ixians;

import org.osgi.service.component.annotations.Component;
import org.sietch.api.content.Components;
import org.sietch.ixians.advice.CardHandbook;
import org.sietch.ixians.advice.IxianHandbook;
import org.sietch.ixians.battle.BattleCards;
import org.sietch.ixians.battle.ForceStrength;
import org.sietch.ixians.battle.SuboidTrade;
import org.sietch.ixians.bidding.Inspection;
import org.sietch.ixians.bidding.Replacement;
import org.sietch.ixians.bidding.Showing;
import org.sietch.ixians.bidding.StartingCards;
import org.sietch.ixians.bidding.Technology;
import org.sietch.ixians.card.Amal;
import org.sietch.ixians.card.CheapHeroTraitor;
import org.sietch.ixians.card.Harvester;
import org.sietch.ixians.card.Sandtrout;
import org.sietch.ixians.card.Thumper;
import org.sietch.ixians.forces.Cyborgs;
import org.sietch.ixians.stronghold.MobileStronghold;
import org.sietch.ixians.stronghold.Voyages;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Plugin;

/** The Ixians, and the cards of their box. */
@Component
public final class IxiansPlugin implements Plugin {
    @Override
    public String name() {
        return "plugin-ixians";
    }

    @Override
    public void describe(Contents contents) {
        contents.texts("texts/ixians.properties");
        contents.texts("texts/specials.properties");
        contents.texts("texts/battle.properties");
        contents.texts("texts/why.properties");
        contents.profiles("profiles.json");
        contents.reference("ixians", "rules/ixians.md");
        contents.reference("ixians-tleilaxu-cards", "rules/ixians-tleilaxu-cards.md");
        Components components = Components.load(contents, "data/components.json");
        Feature bidding =
                Feature.of(new Showing(), new StartingCards(), new Inspection(), new Technology(), new Replacement());
        Feature forces = Feature.of(
                new Cyborgs(), new ForceStrength(), new SuboidTrade(), new MobileStronghold(), new Voyages());
        contents.faction(
                Ixians.SEAT.id(),
                Feature.of(components.faction(Ixians.SEAT.id()), bidding, forces, new IxianHandbook()));
        Feature specials = Feature.of(
                Components.load(contents, "data/specials.json").deck(),
                new Amal(),
                new Harvester(),
                new Thumper(),
                new CardHandbook());
        contents.module("ixians-tleilaxu-cards", Feature.of(specials, BattleCards.load(contents)));
        contents.module("sandtrout", Sandtrout.load(contents));
        contents.module("cheap-hero-traitor", new CheapHeroTraitor());
    }
}
