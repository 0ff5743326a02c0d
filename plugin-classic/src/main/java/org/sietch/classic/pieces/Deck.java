package org.sietch.classic.pieces;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Holding;
import org.sietch.api.content.Card;
import org.sietch.api.display.Display;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

/** The treachery deck, its discard pile and the hands. */
public final class Deck implements Feature, Cards {
    /** The pool of places whose cards the audit may mix. */
    public static final String POOL = "treachery";

    private static final Fact<List<Piece>> PENDING = Fact.listOf("pending-cards", Piece.class, Lifetime.PHASE);

    @Override
    public void declare(Rules rules) {
        rules.rule("pending-cards").extend(COMMITTED, (table, seat) -> table.list(PENDING.about(seat)));
        rules.provide(Cards.class, this);
        rules.register(
                PlaceKind.ALL, PlaceKind.common(DECK.kind(), Exposure.SIZE).inPool(POOL));
        rules.register(
                PlaceKind.ALL, PlaceKind.common(DISCARD.kind(), Exposure.SIZE).inPool(POOL));
        rules.register(PlaceKind.ALL, PlaceKind.common(REMOVED.kind(), Exposure.OPEN));
        rules.register(PlaceKind.ALL, PlaceKind.common("played", Exposure.OPEN));
        rules.register(
                PlaceKind.ALL, PlaceKind.owned("hand", Deck::handExposure).inPool(POOL));
        for (Place pile : List.of(DECK, DISCARD, REMOVED))
            rules.register(Display.PILES, new Display.Pile(pile.kind(), pile));
        new HandLimits().declare(rules);
        rules.prepare(game -> {
            for (Card card : game.all(Card.ALL)) {
                for (int copy = 0; copy < card.copies(); copy++)
                    game.create(card.piece(), new Place(card.startsIn(), ""));
            }
            game.shuffle(DECK);
        });
    }

    @Override
    public Optional<Piece> draw(Game game, Place to) {
        if (game.size(DECK) == 0 && game.size(DISCARD) > 0) {
            game.pieces(DISCARD).forEach(card -> game.move(card, DISCARD, DECK));
            game.shuffle(DECK);
            game.tell("cards.reshuffled");
            game.fire(DISCARD_THINNED, DISCARD);
        }
        Optional<Piece> top = Few.from(game.pieces(DECK)).first();
        top.ifPresent(card -> game.moveUnder(card, DECK, to));
        return top;
    }

    @Override
    public void give(Game game, Piece card, Place from, Seat seat) {
        game.moveUnder(card, from, Cards.hand(seat));
        game.tell(Audience.of(seat), Text.of("cards.received", card));
    }

    @Override
    public boolean holding(Game game, List<Holding> cards, BooleanSupplier announcement) {
        cards.forEach(card -> game.append(PENDING.about(card.seat()), card.piece(), Audience.of(card.seat())));
        boolean result = announcement.getAsBoolean();
        for (Holding card : cards) {
            List<Piece> pending = game.list(PENDING.about(card.seat()));
            game.set(
                    PENDING.about(card.seat()),
                    List.copyOf(pending.subList(0, pending.size() - 1)),
                    Audience.of(card.seat()));
        }
        return result;
    }

    @Override
    public void play(Game game, Seat seat, Piece card, Runnable effect) {
        show(game, seat, card);
        effect.run();
        discard(game, seat, List.of(card));
    }

    @Override
    public void show(Game game, Seat seat, Piece card) {
        game.moveUnder(card, Cards.hand(seat), Cards.played(seat));
        game.tell("cards.plays", seat, card);
    }

    @Override
    public void discard(Game game, Seat seat, List<Piece> cards) {
        if (cards.isEmpty()) return;
        cards.forEach(card -> game.move(card, Cards.played(seat), DISCARD));
        game.tell("cards.discards", seat, cards);
        game.fire(DISCARDED, new Discard(seat, cards, true));
    }

    @Override
    public void discardUnseen(Game game, Seat seat, Piece card) {
        game.move(card, Cards.hand(seat), DISCARD);
        game.tell("cards.discards-unseen", seat);
        game.tell(Audience.of(seat), Text.of("cards.discards", seat, card));
        game.fire(DISCARDED, new Discard(seat, List.of(card), false));
    }

    @Override
    public void discardDown(Game game, List<Seat> seats) {
        HandLimits.discardDown(game, seats);
    }

    /** SECRET-3 and SECRET-4. */
    private static Exposure handExposure(Table table) {
        return table.phase().equals(Phases.BIDDING) ? Exposure.SIZE : Exposure.DEDUCIBLE;
    }
}
