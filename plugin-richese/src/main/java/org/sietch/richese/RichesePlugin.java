package org.sietch.richese;

import org.osgi.service.component.annotations.Component;
import org.sietch.api.content.Components;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Plugin;
import org.sietch.richese.advice.RicheseHandbook;
import org.sietch.richese.card.BeforePlans;
import org.sietch.richese.card.Distrans;
import org.sietch.richese.card.JuiceOfSapho;
import org.sietch.richese.card.MirrorWeapon;
import org.sietch.richese.card.NullentropyBox;
import org.sietch.richese.card.Ornithopter;
import org.sietch.richese.card.PortableSnooper;
import org.sietch.richese.card.ResidualPoison;
import org.sietch.richese.card.SemutaDrug;
import org.sietch.richese.card.StoneBurner;
import org.sietch.richese.nofield.AlliedNoField;
import org.sietch.richese.nofield.NoFieldInBattle;
import org.sietch.richese.nofield.OwnNoField;
import org.sietch.richese.nofield.Tokens;
import org.sietch.richese.trade.BlackMarket;
import org.sietch.richese.trade.Cache;
import org.sietch.richese.trade.CacheLot;
import org.sietch.richese.trade.CachePurchase;
import org.sietch.richese.trade.Gift;
import org.sietch.richese.trade.SilentAuction;

/** House Richese: its auctions, its No-Fields and its ten cards. They join a game only when it is seated. */
@Component
public final class RichesePlugin implements Plugin {
    @Override
    public String name() {
        return "plugin-richese";
    }

    @Override
    public void describe(Contents contents) {
        contents.texts("texts.properties");
        contents.texts("why.properties");
        contents.profiles("profiles.json");
        contents.reference("richese", "rules/richese.md");
        Components components = Components.load(contents, "data/components.json");
        Feature trade = Feature.of(
                new Cache(), new CacheLot(), new BlackMarket(), new SilentAuction(), new Gift(), new CachePurchase());
        Feature noFields = Feature.of(new Tokens(), new OwnNoField(), new AlliedNoField(), new NoFieldInBattle());
        Feature cards = Feature.of(
                new Distrans(),
                new JuiceOfSapho(),
                new ResidualPoison(),
                new BeforePlans(),
                new MirrorWeapon(),
                new NullentropyBox(),
                new Ornithopter(),
                new PortableSnooper(),
                new SemutaDrug(),
                new StoneBurner());
        contents.faction(
                Richese.SEAT.id(),
                Feature.of(
                        components.faction(Richese.SEAT.id()),
                        components.deck(),
                        trade,
                        noFields,
                        cards,
                        new RicheseHandbook()));
    }
}
