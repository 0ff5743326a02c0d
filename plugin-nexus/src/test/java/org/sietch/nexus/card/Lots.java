package org.sietch.nexus.card;

import static org.sietch.nexus.Games.holds;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.RICHESE;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.custody.Place;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

/** Ways to reach a Betrayal window. */
final class Lots {
    static final String WINDOW = "nexus.betray-richese";
    static final String USE = "richeseBetrayalUse";
    static final String PASS = "richeseBetrayalPass";
    static final Place ROW = new Place("row", "");

    private Lots() {}

    static Scenario table(Scenario scenario) {
        return scenario.arrange(holds(GUILD, RICHESE));
    }

    static Play lot(Scenario scenario) {
        return scenario.at(Phases.BIDDING)
                .as(RICHESE)
                .sends("announce-cache-lot", "timing", "first")
                .passWindows()
                .as(RICHESE)
                .sends("offer-cache-card", "card", "ornithopter", "method", "silent");
    }

    static Play cacheSale(Scenario scenario, String buyer, int price) {
        return seal(lot(scenario), buyer, price);
    }

    static Play seal(Play game, String buyer, int price) {
        game.awaited().forEach(seat -> game.as(seat).sends("sealed-bid", "amount", seat.equals(buyer) ? price : 0));
        return game;
    }

    /** The first ordinary lot is this card. Both families leave the same counts behind. */
    static Play row(Scenario scenario, String card) {
        String other = List.of("distrans", "stone-burner").contains(card) ? "shield" : "distrans";
        return scenario.deck(card, "hajr", "kulon", other)
                .at(Phases.BIDDING)
                .as(RICHESE)
                .sends("announce-cache-lot", "timing", "last")
                .passWindows();
    }

    static JsonNode reaction(Play game, String viewer) {
        try {
            return new ObjectMapper().readTree(game.view(viewer)).get("richeseBetrayalReaction");
        } catch (JsonProcessingException e) {
            throw new AssertionError(e);
        }
    }

    /** Gives the least eventful answer to whatever is open. */
    static void idle(Play game) {
        if (game.phaseOver()) {
            game.nextPhase();
            return;
        }
        var actor = game.as(game.awaited().get(0));
        switch (actor.actions().get(0)) {
            case "dial-storm", "remove-card" -> actor.sends(actor.actions().get(0));
            case "take-card" -> actor.sends("remove-card");
            case "announce-cache-lot" -> actor.sends("announce-cache-lot", "timing", "last");
            case "offer-cache-card" -> actor.sends("offer-cache-card", "card", "distrans", "method", "silent");
            case "sealed-bid" -> actor.sends("sealed-bid");
            default -> actor.passes();
        }
    }
}
