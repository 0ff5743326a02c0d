package org.sietch.nexus.deck;

import java.util.List;
import org.sietch.api.audit.Invariant;
import org.sietch.api.display.Display;
import org.sietch.api.nexus.NexusCard;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.prompt.Option;
import org.sietch.kernel.prompt.WindowKind;

/** The deck, who holds a card, and what the table shows of that (NEXUS-2 to NEXUS-4, NEXUS-11, NEXUS-24). */
public final class NexusDeck implements Feature {
    public static final Place DECK = NexusCards.DECK;

    private final List<NexusCard> cards;

    private NexusDeck(List<NexusCard> cards) {
        this.cards = cards;
    }

    public static NexusDeck load(Contents contents) {
        List<NexusCard> cards = List.of(contents.read("data/cards.json", NexusCard[].class));
        cards.forEach(card -> contents.name(card.piece().text(), card.name()));
        return new NexusDeck(cards);
    }

    @Override
    public void declare(Rules rules) {
        rules.register(
                PlaceKind.ALL, PlaceKind.common(DECK.kind(), Exposure.SIZE).inPool(NexusCards.TYPE));
        rules.register(
                PlaceKind.ALL, PlaceKind.owned("nexus-held", Exposure.SIZE).inPool(NexusCards.TYPE));
        rules.register(PlaceKind.ALL, PlaceKind.common(NexusCards.DISCARD.kind(), Exposure.OPEN));
        for (Place pile : List.of(DECK, NexusCards.DISCARD))
            rules.register(Display.PILES, new Display.Pile(pile.kind(), pile));
        rules.register(WindowKind.ALL, NexusCards.WINDOW);
        rules.register(
                Invariant.ALL,
                new Invariant(
                        "one-nexus-card-and-no-ally",
                        table -> Few.from(table.seats())
                                .allMatch(seat -> table.size(NexusCards.held(seat))
                                        <= (Alliances.allyOf(table, seat).isPresent() ? 0 : 1))));
        cards.forEach(card -> rules.register(NexusCard.ALL, card));
        rules.prepare(game -> {
            game.all(NexusCard.ALL).forEach(card -> game.create(card.piece(), DECK));
            game.shuffle(DECK);
        });
        rules.rule("nexus-cards")
                // Other reactions may pause, and no ally may hold a card then.
                .on(Alliances.FORMED, Stage.BASE, (game, allies) -> allies.forEach(seat -> discard(game, seat)))
                .extend(Display.NOTES, NexusDeck::note);
    }

    /** Discards a seat's card, if it has one, face up and with no effect. */
    static void discard(Game game, Seat seat) {
        for (Piece card : game.pieces(NexusCards.held(seat))) {
            game.move(card, NexusCards.held(seat), NexusCards.DISCARD);
            game.tell("nexus-card.discards", seat, card);
        }
    }

    private static List<Text> note(Table table, Seat seat) {
        if (!NexusCards.isHolder(table, seat)) return List.of();
        List<Piece> seen = table.pieces(NexusCards.held(seat));
        return List.of(Few.from(table.all(NexusCard.ALL))
                .first(card -> seen.contains(card.piece()))
                .map(card -> {
                    NexusCards.Panel panel = NexusCards.Panel.of(table.setup(), card.id(), seat);
                    return Text.of(
                            "nexus-card.own",
                            card.piece(),
                            Option.ofConstant(panel).label(),
                            Text.ref("rule", card.rule(panel)));
                })
                .orElse(Text.of("nexus-card.held")));
    }
}
