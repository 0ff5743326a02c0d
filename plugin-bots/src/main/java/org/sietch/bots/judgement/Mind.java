package org.sietch.bots.judgement;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.board.Location;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.shipping.Movement;
import org.sietch.api.shipping.Route;
import org.sietch.api.shipping.Shipping;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.bots.level.Blur;
import org.sietch.bots.level.Level;
import org.sietch.bots.level.Skill;
import org.sietch.bots.level.Weight;
import org.sietch.bots.memory.Memory;
import org.sietch.bots.memory.Sighting;
import org.sietch.kernel.Few;
import org.sietch.kernel.Line;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.SeatView;

/** A bot's judgement, for the length of one decision. Each part is worked out only if the decision needs it. */
public final class Mind implements Counsel {
    /** What a level that does not count takes any other purse to hold. */
    private static final int GUESSED_SPICE = 6;

    private final SeatView view;
    private final Seat seat;
    private final Table table;
    private final RandomGenerator random;
    private final Level level;
    private final Charts charts;
    private final boolean lastTurn;
    private final BiFunction<Mind, Draft, Optional<Suggestion>> usual;
    private @Nullable Draft usualForm;
    private Optional<Suggestion> usualSuggestion = Optional.empty();

    private @Nullable List<Card> hand;
    private @Nullable List<Card> unseen;
    private @Nullable List<Route> routes;
    private @Nullable Memory memory;
    private @Nullable Survey survey;
    private @Nullable Might might;
    private @Nullable Worlds worlds;
    private @Nullable Deployment deployment;

    public Mind(
            SeatView view,
            RandomGenerator random,
            Level level,
            Charts charts,
            BiFunction<Mind, Draft, Optional<Suggestion>> usual) {
        this.view = view;
        seat = view.seat();
        this.random = random;
        this.level = level;
        this.charts = charts;
        this.usual = usual;
        table = view.table();
        lastTurn = table.turn() >= Phases.lastTurn(table);
    }

    @Override
    public SeatView view() {
        return view;
    }

    @Override
    public Seat seat() {
        return seat;
    }

    @Override
    public Table table() {
        return table;
    }

    @Override
    public RandomGenerator random() {
        return random;
    }

    @Override
    public double cardWorth(Piece card) {
        return Hand.worth(this, Card.of(table, card));
    }

    @Override
    public double shipmentWorth(Location to, int forces, int price) {
        return deployment().shipmentWorth(to, forces, price);
    }

    @Override
    public double moveWorth(Movement.Terms terms) {
        return deployment().moveWorth(terms);
    }

    @Override
    public Optional<Suggestion> deploy(Draft form) {
        return deployment().fill(form);
    }

    @Override
    public Optional<Suggestion> usual(Draft form) {
        // Several handbooks may amend the same suggestion.
        if (!form.equals(usualForm)) {
            usualSuggestion = usual.apply(this, form);
            usualForm = form;
        }
        return usualSuggestion;
    }

    @Override
    public double battleStake() {
        return Standing.interestInBattle(this);
    }

    @Override
    public int strongholdsLacking(Seat other) {
        return survey().lacking(other);
    }

    @Override
    public boolean patient() {
        return has(Skill.TIMING);
    }

    public Level level() {
        return level;
    }

    public boolean has(Skill skill) {
        return level.has(skill);
    }

    public double weight(Weight weight) {
        return level.weights().of(weight);
    }

    public Blur blur() {
        return level.blur();
    }

    /** Whether a lapse of some chance happens now. */
    public boolean lapses(double chance) {
        return chance > 0 && random.nextDouble() < chance;
    }

    /** The error in one judgement, from 0 to the most. */
    public double error(double most) {
        return most == 0 ? 0 : most * random.nextDouble();
    }

    public List<Line> chronicle() {
        return view.chronicle();
    }

    public boolean isLastTurn() {
        return lastTurn;
    }

    /** The seat's own cards. */
    public List<Card> hand() {
        if (hand == null) hand = Few.from(table.pieces(Cards.hand(seat()))).map(piece -> Card.of(table, piece));
        return hand;
    }

    /** What the seat knows of another's hand, or what others know of its own. */
    public Sighting sighting(Seat other) {
        return has(Skill.COUNTING) ? memory().hand(other) : Sighting.ofSize(table.size(Cards.hand(other)));
    }

    /** The ways in which the seat may ship now. */
    public List<Route> routes() {
        if (routes == null) routes = Shipping.mayShip(table, seat) ? table.query(Shipping.ROUTES, seat) : Few.of();
        return routes;
    }

    /** The card on auction, if the seat has seen it or been sold a look. */
    public Optional<Card> lot() {
        Optional<Card> seen = table.get(Auctions.LOT_CARD).map(card -> Card.of(table, card));
        return seen.isPresent() || !has(Skill.COUNTING) ? seen : memory().lot();
    }

    /** The cards that an unknown one may be. */
    public List<Card> unseen() {
        if (unseen == null) {
            unseen = has(Skill.COUNTING) ? memory().unseen() : List.of();
            if (unseen.isEmpty()) unseen = table.recall(Armoury.DECK, "");
        }
        return unseen;
    }

    /** The seat's own spice, or its estimate of another's. */
    public int spice(Seat other) {
        if (other.equals(seat())) return Spice.of(table, other);
        return has(Skill.COUNTING) ? memory().spice(other) : GUESSED_SPICE;
    }

    /** What one more spice is worth to a purse. The rich can afford more, and the last turn leaves nothing to save for. */
    public double spiceWorth(double purse) {
        if (lastTurn) return 0.05;
        return weight(Weight.SPICE) / (1 + Math.max(0, purse) / weight(Weight.WEALTH));
    }

    public Survey survey() {
        if (survey == null) survey = new Survey(table, seat(), charts.of(table));
        return survey;
    }

    public Might might() {
        if (might == null) might = new Might(this);
        return might;
    }

    public Worlds worlds() {
        if (worlds == null) worlds = new Worlds(this);
        return worlds;
    }

    public Deployment deployment() {
        if (deployment == null) deployment = new Deployment(this);
        return deployment;
    }

    private Memory memory() {
        if (memory == null) memory = Memory.of(view);
        return memory;
    }
}
