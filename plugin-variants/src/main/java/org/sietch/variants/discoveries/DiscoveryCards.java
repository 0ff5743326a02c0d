package org.sietch.variants.discoveries;

import java.util.List;
import java.util.Optional;
import org.sietch.api.board.Location;
import org.sietch.api.desert.SpiceCard;
import org.sietch.api.desert.Worms;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Cause;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.plugin.Contents;

/** The six spice cards that clear a territory and hide a token in another (DISC-2 to DISC-6). */
public final class DiscoveryCards implements Feature {
    /** A card as its data file gives it. */
    public record Printed(String id, String name, Location at, int amount, Find.Pile pile, Location token) {
        SpiceCard card() {
            return new SpiceCard(id, name, 1, at, amount);
        }
    }

    private final List<Printed> cards;

    private DiscoveryCards(List<Printed> cards) {
        this.cards = cards;
    }

    static DiscoveryCards load(Contents contents) {
        List<Printed> cards = List.of(contents.read("data/discovery-cards.json", Printed[].class));
        cards.forEach(card -> contents.name(card.card().piece().text(), card.name()));
        return new DiscoveryCards(cards);
    }

    @Override
    public void declare(Rules rules) {
        cards.forEach(card -> rules.register(SpiceCard.ALL, card.card()));
        for (Find.Pile pile : Find.Pile.values()) {
            rules.register(
                    PlaceKind.ALL,
                    PlaceKind.common(pile.stock().kind(), Exposure.SIZE).inPool(pile.id));
            rules.register(
                    PlaceKind.ALL,
                    PlaceKind.of(
                                    pile.hiding(),
                                    (table, place, viewer) -> pile.isKnownTo(viewer) ? Exposure.OPEN : Exposure.SIZE)
                            .inPool(pile.id));
            rules.register(Display.PILES, new Display.Pile(pile.stock().kind(), pile.stock()));
        }
        rules.prepare(game -> {
            for (Find find : Find.values()) game.create(find.piece(), find.pile.stock());
            for (Find.Pile pile : Find.Pile.values()) game.shuffle(pile.stock());
        });
        rules.rule("discovery-cards")
                .on(
                        Worms.BLOWING,
                        (game, card) -> printed(card)
                                .ifPresent(it ->
                                        Worms.of(game).layWaste(game, it.at().territory(), new Cause("discovery"))))
                // The token goes down before anyone may double the spice.
                .on(
                        Worms.BLOWN,
                        Stage.BASE,
                        (game, blow) -> printed(blow.card()).ifPresent(it -> hide(game, it)));
    }

    private Optional<Printed> printed(SpiceCard card) {
        return Few.from(cards).first(each -> each.id().equals(card.id()));
    }

    private static void hide(Game game, Printed card) {
        Place stock = card.pile().stock();
        Place spot = card.pile().at(card.token());
        if (game.size(stock) == 0
                || game.size(spot) > 0
                || Few.from(Sites.all(game)).anyMatch(site -> site.at().equals(card.token()))) return;
        game.move(game.pieces(stock).get(0), stock, spot);
        game.tell("discovery.hidden", Text.of("discovery." + card.pile().id), card.token());
    }
}
