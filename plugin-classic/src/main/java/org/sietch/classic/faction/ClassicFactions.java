package org.sietch.classic.faction;

import java.util.LinkedHashMap;
import java.util.Map;
import org.sietch.api.content.Components;
import org.sietch.classic.board.PrintedBoard;
import org.sietch.classic.faction.atreides.Foresight;
import org.sietch.classic.faction.atreides.KwisatzHaderach;
import org.sietch.classic.faction.atreides.PlanInspection;
import org.sietch.classic.faction.atreides.Prescience;
import org.sietch.classic.faction.benegesserit.Accompany;
import org.sietch.classic.faction.benegesserit.Advisors;
import org.sietch.classic.faction.benegesserit.Flips;
import org.sietch.classic.faction.benegesserit.Prediction;
import org.sietch.classic.faction.benegesserit.Sisterhood;
import org.sietch.classic.faction.benegesserit.Voice;
import org.sietch.classic.faction.emperor.CardIncome;
import org.sietch.classic.faction.emperor.ImperialRevival;
import org.sietch.classic.faction.emperor.Patronage;
import org.sietch.classic.faction.emperor.Sardaukar;
import org.sietch.classic.faction.fremen.DesertTravel;
import org.sietch.classic.faction.fremen.Fedaykin;
import org.sietch.classic.faction.fremen.FremenVictory;
import org.sietch.classic.faction.fremen.StormDeck;
import org.sietch.classic.faction.fremen.StormHardened;
import org.sietch.classic.faction.fremen.WaterDiscipline;
import org.sietch.classic.faction.fremen.WormCallers;
import org.sietch.classic.faction.fremen.WormRiders;
import org.sietch.classic.faction.guild.Embargo;
import org.sietch.classic.faction.guild.GuildRoutes;
import org.sietch.classic.faction.guild.ShippingMonopoly;
import org.sietch.classic.faction.guild.TurnOutOfOrder;
import org.sietch.classic.faction.harkonnen.Captives;
import org.sietch.classic.faction.harkonnen.ExtraCard;
import org.sietch.classic.faction.harkonnen.HandSwap;
import org.sietch.classic.faction.harkonnen.TraitorsForAlly;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.plugin.Contents;

/** The six factions of the base box, each a list of its advantages. */
public final class ClassicFactions {
    private ClassicFactions() {}

    public static void describe(Contents contents, Components components, PrintedBoard board) {
        KwisatzHaderach.name(contents);
        StormDeck.name(contents);
        Map<String, Feature> factions = new LinkedHashMap<>();
        factions.put(
                "atreides", Feature.of(new Foresight(), new Prescience(), new KwisatzHaderach(), new PlanInspection()));
        factions.put("harkonnen", Feature.of(new ExtraCard(), new TraitorsForAlly(), new Captives(), new HandSwap()));
        factions.put(
                "fremen",
                Feature.of(
                        new DesertTravel(board.nearTheGreatFlat()),
                        new WormRiders(),
                        new WormCallers(),
                        new StormDeck(),
                        new StormHardened(),
                        new Fedaykin(),
                        new WaterDiscipline(),
                        new FremenVictory()));
        factions.put("emperor", Feature.of(new CardIncome(), new Patronage(), new Sardaukar(), new ImperialRevival()));
        factions.put(
                "guild", Feature.of(new ShippingMonopoly(), new GuildRoutes(), new TurnOutOfOrder(), new Embargo()));
        factions.put(
                "bene-gesserit",
                Feature.of(
                        new Prediction(), new Voice(), new Accompany(), new Advisors(), new Flips(), new Sisterhood()));
        factions.forEach((id, advantages) -> contents.faction(id, Feature.of(components.faction(id), advantages)));
    }
}
