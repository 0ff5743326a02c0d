package org.sietch.acceptance.staging;

import java.util.List;
import java.util.function.Consumer;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.content.Faction;
import org.sietch.api.content.ForceKind;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Forces;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.engine.Checkpoint;

/**
 * The start of a phase of turn 2, in an Advanced game of people. The map and all hands are empty and each seat has 10
 * spice, until the steps say otherwise.
 */
public record Opening(String profile, List<String> factions, String phase, Consumer<Game> steps) {
    public static final int SPICE = 10;

    public static Opening of(String profile, String phase, String... factions) {
        return new Opening(profile, List.of(factions), phase, game -> {
            game.set(Storm.SECTOR, 1);
            for (int i = 0; i < factions.length; i++) game.set(Board.CIRCLE.about(new Seat(factions[i])), 2 + 3 * i);
        });
    }

    public Opening spice(String faction, int amount) {
        return then(game -> setSpice(game, new Seat(faction), amount));
    }

    public Opening hand(String faction, String... cards) {
        return then(game -> {
            for (String card : cards) game.moveUnder(Card.piece(card), Cards.DECK, Cards.hand(new Seat(faction)));
        });
    }

    /** Ordinary forces from reserves. */
    public Opening forces(String faction, int count, String location) {
        return then(game -> {
            ForceKind kind = Faction.of(game, new Seat(faction)).forces().get(0);
            game.transfer(
                    kind.id(),
                    count,
                    game.query(Forces.HOME, kind),
                    Location.of(location).place());
        });
    }

    public Opening topOfDeck(String card) {
        return then(game -> {
            game.move(
                    Card.piece(card), new Place(Card.of(game, Card.piece(card)).startsIn(), ""), Cards.REMOVED);
            game.move(Card.piece(card), Cards.REMOVED, Cards.DECK);
        });
    }

    public Opening nexusCard(String faction, String card) {
        return then(game -> game.move(
                new Piece(NexusCards.TYPE, card), new Place("nexus-deck", ""), NexusCards.held(new Seat(faction))));
    }

    Checkpoint arrange(Checkpoint prepared) {
        return prepared.arranged(game -> {
                    game.seats().forEach(seat -> setSpice(game, seat, SPICE));
                    steps.accept(game);
                })
                .at(2, phase);
    }

    private Opening then(Consumer<Game> step) {
        return new Opening(profile, factions, phase, steps.andThen(step));
    }

    private static void setSpice(Game game, Seat seat, int amount) {
        Spice.spend(game, seat, Spice.of(game, seat));
        Spice.grant(game, seat, amount);
    }
}
