package org.sietch.nexus;

import org.osgi.service.component.annotations.Component;
import org.sietch.api.nexus.NexusCards;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Plugin;
import org.sietch.nexus.advice.NexusHandbook;
import org.sietch.nexus.card.AtreidesCard;
import org.sietch.nexus.card.BeneGesseritCard;
import org.sietch.nexus.card.ChoamCard;
import org.sietch.nexus.card.EcazCard;
import org.sietch.nexus.card.EmperorCard;
import org.sietch.nexus.card.FremenCard;
import org.sietch.nexus.card.GuildCard;
import org.sietch.nexus.card.HarkonnenCard;
import org.sietch.nexus.card.IxianCard;
import org.sietch.nexus.card.MoritaniCard;
import org.sietch.nexus.card.RicheseBetrayal;
import org.sietch.nexus.card.RicheseSecretAlly;
import org.sietch.nexus.card.TleilaxuCard;
import org.sietch.nexus.deck.DrawStep;
import org.sietch.nexus.deck.NexusDeck;

/**
 * The twelve Nexus cards. A Cunning that needs its faction's own machinery lives in that faction's bundle; everything
 * else is here, and names other bundles' content by id alone.
 */
@Component
public final class NexusPlugin implements Plugin {
    @Override
    public String name() {
        return "plugin-nexus";
    }

    @Override
    public void describe(Contents contents) {
        contents.texts("texts.properties");
        contents.texts("why.properties");
        contents.profiles("profiles.json");
        contents.reference("nexus", "rules/nexus.md");
        contents.module(
                NexusCards.MODULE,
                Feature.of(
                        NexusDeck.load(contents),
                        new DrawStep(),
                        new AtreidesCard(),
                        new BeneGesseritCard(),
                        new ChoamCard(),
                        new EcazCard(),
                        new EmperorCard(),
                        new FremenCard(),
                        new GuildCard(),
                        new HarkonnenCard(),
                        new IxianCard(),
                        new MoritaniCard(),
                        new RicheseSecretAlly(),
                        new RicheseBetrayal(),
                        new TleilaxuCard(),
                        new NexusHandbook()));
    }
}
