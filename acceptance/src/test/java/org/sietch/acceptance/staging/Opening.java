package org.sietch.acceptance.staging;

import java.util.List;
import java.util.function.Consumer;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.content.Faction;
import org.sietch.api.content.ForceKind;
import org.sietch.api.content.Leader;
import org.sietch.api.desert.SpiceCard;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Leaders;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.engine.Checkpoint;

/**
 * The start of a phase of turn 2, in an Advanced game of people. The map and all hands are empty and each seat has 10
 * spice, until the steps say otherwise.
 */
public record Opening(String profile, List<String> factions, String phase, boolean everyModule, Consumer<Game> steps) {
    public static final int SPICE = 10;

    /** The base game's own fact, which a test cannot import. Turn 1 would have set it for both piles. */
    private static final Fact<Territory> LAST_BLOW = Fact.of("last-territory", Territory.class, Lifetime.GAME);

    public static Opening of(String profile, String phase, String... factions) {
        return new Opening(profile, List.of(factions), phase, false, game -> {
            game.set(Storm.SECTOR, 1);
            for (String pile : List.of("a", "b"))
                game.set(LAST_BLOW.about(new Territory(pile)), new Territory("south-mesa"));
            for (int i = 0; i < factions.length; i++) game.set(Board.CIRCLE.about(new Seat(factions[i])), 2 + 3 * i);
        });
    }

    public Opening withEveryModule() {
        return new Opening(profile, factions, phase, true, steps);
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

    public Opening allied(String one, String other) {
        return then(game -> {
            game.set(Alliances.ALLY.about(new Seat(one)), new Seat(other));
            game.set(Alliances.ALLY.about(new Seat(other)), new Seat(one));
        });
    }

    public Opening storm(int sector) {
        return then(game -> game.set(Storm.SECTOR, sector));
    }

    /** Ordinary forces from reserves. */
    public Opening tanks(String faction, int count) {
        return then(game -> {
            ForceKind kind = Faction.of(game, new Seat(faction)).forces().get(0);
            game.transfer(kind.id(), count, game.query(Forces.HOME, kind), Forces.tanks(new Seat(faction)));
        });
    }

    public Opening dead(String leader) {
        return then(game -> Leaders.of(game).kill(game, game.lookup(Leader.ALL, leader)));
    }

    public Opening captive(String captor, String id) {
        return then(game -> {
            Leader leader = game.lookup(Leader.ALL, id);
            Place cell = Leaders.held(new Seat(captor));
            game.moveUnder(leader.piece(), Leaders.held(leader.faction()), cell);
            game.show(leader.piece(), cell, Audience.of(new Seat(captor), leader.faction()));
        });
    }

    /** The next spice blow begins with a worm in South Mesa. */
    public Opening worm() {
        return then(game -> {
            for (String card : List.of("broken-land", "red-chasm", "shai-hulud"))
                game.move(game.lookup(SpiceCard.ALL, card).piece(), SpiceCard.DECK, SpiceCard.DECK);
        });
    }

    Checkpoint arrange(Checkpoint prepared) {
        return prepared.arranged(game -> {
                    game.seats().forEach(seat -> setSpice(game, seat, SPICE));
                    steps.accept(game);
                })
                .at(2, phase);
    }

    private Opening then(Consumer<Game> step) {
        return new Opening(profile, factions, phase, everyModule, steps.andThen(step));
    }

    private static void setSpice(Game game, Seat seat, int amount) {
        Spice.spend(game, seat, Spice.of(game, seat));
        Spice.grant(game, seat, amount);
    }
}
