package org.sietch.testkit.scenario;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Board;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.content.ForceKind;
import org.sietch.api.content.Leader;
import org.sietch.api.desert.SpiceCard;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Leaders;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Match;

/**
 * A position to start a test from. Unless told otherwise it is turn 2, the storm is in sector 1, the map and all hands
 * are empty, and each seat has 10 spice and no traitor. Seats take the circles 2, 5, 8 and so on, and keep the order
 * they were listed in until the storm next moves. Everything is named by id.
 */
public final class Scenario {
    private static final int SPICE = 10;

    private final Library library;
    private final List<String> modules;
    private final Setup.Band band;
    private final List<String> factions;
    private final List<Consumer<Game>> steps = new ArrayList<>();
    private final Set<String> bots = new HashSet<>();
    private @Nullable Integer turnLimit;
    private int turn = 2;
    private String key = "scenario";

    Scenario(Library library, List<String> modules, Setup.Band band, List<String> factions) {
        this.library = library;
        this.modules = modules;
        this.band = band;
        this.factions = factions;
        for (String faction : factions) {
            circle(faction, 2 + 3 * factions.indexOf(faction));
            spice(faction, SPICE);
        }
    }

    /** Any other change, made with the game's own verbs. Steps run in the order they were given. */
    public Scenario arrange(Consumer<Game> step) {
        steps.add(step);
        return this;
    }

    public Scenario turn(int number) {
        turn = number;
        return this;
    }

    /** Shortens the game. */
    public Scenario turnLimit(int turn) {
        turnLimit = turn;
        return this;
    }

    /** Another stream of chance. */
    public Scenario seed(int seed) {
        key = "scenario-" + seed;
        return this;
    }

    /** Marks a seat as a bot's. The test still answers for it. */
    public Scenario bot(String faction) {
        bots.add(faction);
        return this;
    }

    public Scenario storm(int sector) {
        return arrange(game -> game.set(Storm.SECTOR, sector));
    }

    public Scenario circle(String faction, int sector) {
        return arrange(game -> game.set(Board.CIRCLE.about(new Seat(faction)), sector));
    }

    public Scenario allied(String one, String other) {
        return arrange(game -> {
            game.set(Alliances.ALLY.about(new Seat(one)), new Seat(other));
            game.set(Alliances.ALLY.about(new Seat(other)), new Seat(one));
        });
    }

    /** Sets a seat's spice. */
    public Scenario spice(String faction, int amount) {
        Seat seat = new Seat(faction);
        return arrange(game -> {
            Spice.spend(game, seat, Spice.of(game, seat));
            Spice.grant(game, seat, amount);
        });
    }

    public Scenario spiceAt(String location, int amount) {
        return arrange(game -> game.transfer(
                Spice.GOOD, amount, Spice.BANK, Ids.location(game, location).place()));
    }

    /** Puts ordinary forces from reserves in a location, or in a territory that has only one. */
    public Scenario forces(String faction, int count, String location) {
        return arrange(game -> deploy(
                game,
                Ids.ordinary(game, faction),
                count,
                Ids.location(game, location).place()));
    }

    public Scenario elites(String faction, int count, String location) {
        return arrange(game -> deploy(
                game,
                Ids.elite(game, faction),
                count,
                Ids.location(game, location).place()));
    }

    public Scenario tanks(String faction, int count) {
        return arrange(game -> deploy(game, Ids.ordinary(game, faction), count, Forces.tanks(new Seat(faction))));
    }

    public Scenario elitesInTanks(String faction, int count) {
        return arrange(game -> deploy(game, Ids.elite(game, faction), count, Forces.tanks(new Seat(faction))));
    }

    /** Gives a seat a Nexus card. */
    public Scenario nexusCard(String faction, String card) {
        return arrange(game ->
                game.move(new Piece(NexusCards.TYPE, card), NexusCards.DECK, NexusCards.held(new Seat(faction))));
    }

    /** Makes a seat the occupier of a world. It stays so until another faction is alone there, or the turn ends. */
    public Scenario occupier(String faction, String world) {
        return arrange(game -> game.set(
                Homeworld.OCCUPIER.about(game.lookup(Homeworld.ALL, world).id()), new Seat(faction)));
    }

    /** Kills leaders. One that is already dead is revived and dies again. */
    public Scenario dead(String... leaders) {
        return arrange(game -> {
            for (String id : leaders) {
                Leader leader = game.lookup(Leader.ALL, id);
                if (Leaders.isDead(game, leader)) Leaders.of(game).revive(game, leader);
                Leaders.of(game).kill(game, leader);
            }
        });
    }

    public Scenario traitors(String faction, String... leaders) {
        return arrange(game -> {
            for (String id : leaders)
                game.moveUnder(
                        new Piece(Leader.TRAITOR_TYPE, id), Leaders.TRAITOR_DECK, Leaders.traitors(new Seat(faction)));
        });
    }

    /** Adds cards to a hand, from wherever they start the game. */
    public Scenario hand(String faction, String... cards) {
        return cards(Cards.hand(new Seat(faction)), cards);
    }

    public Scenario discarded(String... cards) {
        return cards(Cards.DISCARD, cards);
    }

    /** Puts cards on top of the treachery deck, the first one topmost. Give hands first. */
    public Scenario deck(String... cards) {
        return arrange(game ->
                stack(game, Cards.DECK, Arrays.stream(cards).map(Card::piece).toList(), piece -> home(game, piece)));
    }

    public Scenario spiceDeck(String... cards) {
        return arrange(game -> stack(
                game,
                SpiceCard.DECK,
                Arrays.stream(cards)
                        .map(id -> game.lookup(SpiceCard.ALL, id).piece())
                        .toList(),
                piece -> SpiceCard.DECK));
    }

    /** Plays from the start of a phase to its first pause. */
    public Play at(String phase) {
        Checkpoint start = prepared().arranged(game -> steps.forEach(step -> step.accept(game)));
        return new Play(library, Match.start(start.at(turn, phase))).nextPhase();
    }

    /** Starts the Battle phase and its only battle. */
    public Play fight() {
        Play game = at(Phases.BATTLE).passWindows();
        return game.as(game.awaited().get(0)).sends("choose-battle");
    }

    /** Plays a real setup, with the circles in the listed order. Nothing that was arranged applies. */
    public Play fromSetup() {
        return new Play(library, Match.start(prepared())).nextPhase();
    }

    private Checkpoint prepared() {
        List<Setup.Player> players = factions.stream()
                .map(id -> new Setup.Player(new Seat(id), bots.contains(id), factions.indexOf(id) + 1))
                .toList();
        return Checkpoint.prepare(
                library.rules(new Setup("scenario", band, players, modules, Setup.Pace.CONFIRM, turnLimit)), key);
    }

    private Scenario cards(Place to, String... cards) {
        return arrange(game ->
                Arrays.stream(cards).map(Card::piece).forEach(card -> game.moveUnder(card, home(game, card), to)));
    }

    private static Place home(Table table, Piece card) {
        return new Place(Card.of(table, card).startsIn(), "");
    }

    /** The cards go aside first, so that two copies of one card are both found. */
    private static void stack(Game game, Place deck, List<Piece> pieces, Function<Piece, Place> source) {
        pieces.forEach(piece -> game.move(piece, source.apply(piece), Cards.REMOVED));
        for (int i = pieces.size() - 1; i >= 0; i--) game.move(pieces.get(i), Cards.REMOVED, deck);
    }

    private static void deploy(Game game, ForceKind kind, int count, Place to) {
        game.transfer(kind.id(), count, game.query(Forces.HOME, kind), to);
    }
}
