package org.sietch.choam;

import org.osgi.service.component.annotations.Component;
import org.sietch.api.content.Card;
import org.sietch.api.content.Components;
import org.sietch.choam.advice.ChoamHandbook;
import org.sietch.choam.finance.Auditor;
import org.sietch.choam.finance.BulkRevival;
import org.sietch.choam.finance.CharityMonopoly;
import org.sietch.choam.finance.Inflation;
import org.sietch.choam.finance.Support;
import org.sietch.choam.trade.Liquidation;
import org.sietch.choam.trade.Market;
import org.sietch.choam.worthless.Baliset;
import org.sietch.choam.worthless.JubbaCloak;
import org.sietch.choam.worthless.KullWahad;
import org.sietch.choam.worthless.Kulon;
import org.sietch.choam.worthless.LaLaLa;
import org.sietch.choam.worthless.TripToGamont;
import org.sietch.choam.worthless.Worthless;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Plugin;

/** CHOAM, and the two weapons that its box adds to the treachery deck. */
@Component
public final class ChoamPlugin implements Plugin {
    @Override
    public String name() {
        return "plugin-choam";
    }

    @Override
    public void describe(Contents contents) {
        contents.texts("texts.properties");
        contents.texts("why.properties");
        contents.profiles("profiles.json");
        contents.reference("choam", "rules/choam.md");
        Components components = Components.load(contents, "data/components.json");
        Feature finance = Feature.of(new CharityMonopoly(), new Inflation(), new BulkRevival(), new Support());
        Feature cards = Feature.of(
                new Market(),
                new Liquidation(),
                new Worthless(),
                new Baliset(),
                new JubbaCloak(),
                new KullWahad(),
                new Kulon(),
                new LaLaLa(),
                new TripToGamont());
        contents.faction(
                Choam.SEAT.id(),
                Feature.of(components.faction(Choam.SEAT.id()), finance, cards, new Auditor(), new ChoamHandbook()));
        contents.module("choam-richese-cards", Card.shared(components.cards()));
    }
}
