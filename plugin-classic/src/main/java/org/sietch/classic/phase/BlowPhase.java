package org.sietch.classic.phase;

import java.util.List;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.desert.SpiceCard;
import org.sietch.api.desert.Storm;
import org.sietch.api.desert.Worms;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Cause;
import org.sietch.api.forces.Forces;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.classic.diplomacy.Nexus;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Named;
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

/** Phase 2: spice blows, worms and the Nexus. */
public final class BlowPhase implements Feature, Worms {
    private static final String PILE = "spice-discard";
    private static final Place SET_ASIDE = new Place(PILE, "aside");

    /** A pile remembers its last territory through a reshuffle (BLOW-8). */
    private static final Fact<Territory> LAST_TERRITORY = Fact.of("last-territory", Territory.class, Lifetime.GAME);

    private static final Fact<Pile> CURRENT = Fact.of("current-blow", Pile.class, Lifetime.PHASE);

    private final List<SpiceCard> cards;

    /** One of the discard piles of the spice deck. */
    public record Pile(String id) implements Named {
        public Place place() {
            return Place.of(PILE, this);
        }

        public Fact<Territory> lastTerritory() {
            return LAST_TERRITORY.about(this);
        }

        @Override
        public Text text() {
            return Text.ref("pile", PILE + "-" + id);
        }
    }

    private BlowPhase(List<SpiceCard> cards) {
        this.cards = cards;
    }

    public static BlowPhase load(Contents contents) {
        List<SpiceCard> cards = List.of(contents.read("data/spice-cards.json", SpiceCard[].class));
        cards.forEach(card -> contents.name(card.piece().text(), card.name()));
        return new BlowPhase(cards);
    }

    @Override
    public void declare(Rules rules) {
        rules.phase(Phases.BLOW, this::play);
        rules.provide(Worms.class, this);
        rules.rule("blow").modify(AMOUNT, Stage.BASE, (table, card, none) -> card.amount());
        cards.forEach(card -> rules.register(SpiceCard.ALL, card));
        rules.register(
                PlaceKind.ALL,
                PlaceKind.common(SpiceCard.DECK.kind(), Exposure.SIZE).inPool("spice-cards"));
        rules.register(PlaceKind.ALL, PlaceKind.common(PILE, Exposure.OPEN));
        rules.register(Display.PILES, new Display.Pile(SpiceCard.DECK.kind(), SpiceCard.DECK));
        piles(rules.advanced())
                .forEach(pile -> rules.register(
                        Display.PILES, new Display.Pile(pile.text().id(), pile.place())));
        rules.prepare(game -> {
            for (SpiceCard card : game.all(SpiceCard.ALL)) {
                for (int copy = 0; copy < card.copies(); copy++) game.create(card.piece(), SpiceCard.DECK);
            }
            game.shuffle(SpiceCard.DECK);
        });
    }

    /** Returns the spice in a location to the bank. */
    public static void loseSpice(Game game, Location location) {
        int amount = Spice.at(game, location);
        if (amount == 0) return;
        game.transfer(Spice.GOOD, amount, location.place(), Spice.BANK);
        game.tell("spice.lost", amount, location);
    }

    /** Destroys all spice and forces in a territory, as a worm or an explosion does. */
    public static void devastate(Game game, Territory territory, Cause cause) {
        Board.of(game).land(territory).locations().forEach(location -> loseSpice(game, location));
        Forces.of(game).raze(game, territory, cause);
    }

    @Override
    public void layWaste(Game game, Territory territory, Cause cause) {
        devastate(game, territory, cause);
    }

    @Override
    public Place pile(Table table) {
        return current(table).place();
    }

    @Override
    public void call(Game game) {
        SpiceCard card = game.lookup(SpiceCard.ALL, SHAI_HULUD);
        if (game.permit(DRAWN, card)) worm(game, card);
    }

    @Override
    public void appear(Game game, Worm worm) {
        surface(game, worm, "blow.worm");
        devastate(game, worm.territory(), Cause.WORM);
    }

    @Override
    public Piece topCard(Game game) {
        if (game.size(SpiceCard.DECK) == 0) {
            shuffleIn(game, Few.from(piles(game.setup().advanced())).map(Pile::place));
            game.tell("blow.reshuffled");
        }
        return game.pieces(SpiceCard.DECK).get(0);
    }

    private void play(Game game) {
        for (Pile pile : piles(game.setup().advanced())) {
            game.set(CURRENT, pile);
            blow(game, pile);
            game.fire(BEFORE_NEXUS, game.turn());
            if (game.is(NEXUS_DUE)) Nexus.hold(game);
            game.fire(AFTER_NEXUS, game.turn());
            game.clear(APPEARED);
            game.clear(NEXUS_DUE);
        }
        if (game.size(SET_ASIDE) > 0) shuffleIn(game, List.of(SET_ASIDE));
    }

    private void blow(Game game, Pile pile) {
        while (true) {
            Piece piece = topCard(game);
            SpiceCard card = game.lookup(SpiceCard.ALL, piece.id());
            Location at = card.at();
            boolean ignored = at == null && game.turn() == 1;
            game.move(piece, SpiceCard.DECK, ignored ? SET_ASIDE : pile.place());
            if (ignored) game.tell("blow.card-set-aside", piece);
            if (ignored || !game.permit(DRAWN, card)) continue;
            if (at != null) {
                game.set(pile.lastTerritory(), at.territory());
                placeSpice(game, card, at);
                return;
            }
            worm(game, card);
        }
    }

    private void worm(Game game, SpiceCard card) {
        Worm worm = new Worm(card.id(), game.get(current(game).lastTerritory()).orElseThrow());
        if (game.list(APPEARED).isEmpty()) appear(game, worm);
        else if (game.permit(EXTRA_WORM, worm)) surface(game, worm, "blow.extra-worm");
    }

    private static void surface(Game game, Worm worm, String line) {
        game.append(APPEARED, worm, Audience.ALL);
        if (game.query(ORDINARY, worm)) game.set(NEXUS_DUE, true);
        game.tell(line, worm.territory());
        game.fire(SURFACED, worm);
    }

    private static void placeSpice(Game game, SpiceCard card, Location at) {
        game.fire(BLOWING, card);
        int amount = game.contest(AMOUNT, card);
        boolean stormy = Storm.covers(game, at);
        if (!stormy) game.transfer(Spice.GOOD, amount, Spice.BANK, at.place());
        game.tell(stormy ? "blow.in-storm" : "blow.spice", amount, at);
        game.fire(BLOWN, new Blow(card, at, stormy ? 0 : amount));
    }

    private static Pile current(Table table) {
        return table.get(CURRENT).orElse(piles(table.setup().advanced()).get(0));
    }

    private static void shuffleIn(Game game, List<Place> places) {
        places.forEach(place -> game.pieces(place).forEach(card -> game.move(card, place, SpiceCard.DECK)));
        game.shuffle(SpiceCard.DECK);
    }

    private static List<Pile> piles(boolean advanced) {
        return advanced ? List.of(new Pile("a"), new Pile("b")) : List.of(new Pile("a"));
    }
}
