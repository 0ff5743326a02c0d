package org.sietch.bots.memory;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;

/** Follows the treachery cards that a seat has seen into hands and into the discard pile. */
final class Hands {
    private static final int ANY = 99;

    private final Table table;
    private final Seat viewer;
    private final List<Seat> seats;
    private final List<Trail> trails = new ArrayList<>();
    private final List<String> discards = new ArrayList<>();
    private @Nullable String lot;
    private @Nullable Text lotTitle;
    private int victim;

    /** The cards seen in one hand, and how many it has gained since it last fought unarmed or unguarded. */
    private static final class Trail {
        final List<String> seen = new ArrayList<>();
        int mayStrike = ANY;
        int mayGuard = ANY;

        void gainsUnseen(int cards) {
            mayStrike += cards;
            mayGuard += cards;
        }
    }

    Hands(Table table, Seat viewer) {
        this.table = table;
        this.viewer = viewer;
        seats = table.setup().seats();
        while (trails.size() <= seats.size()) trails.add(new Trail());
    }

    /** For the viewer itself, this is what the others could know. */
    Sighting of(Seat seat) {
        Trail trail = trails.get(Lines.index(seats, seat.id()));
        int size = table.size(Cards.hand(seat));
        List<Card> known = new ArrayList<>(size);
        // Cards can leave a hand unseen, and the latest sightings are the likeliest to hold.
        for (String id : trail.seen.subList(Math.max(0, trail.seen.size() - size), trail.seen.size()))
            known.add(table.lookup(Card.ALL, id));
        int unknown = size - known.size();
        return new Sighting(known, unknown, Math.min(unknown, trail.mayStrike), Math.min(unknown, trail.mayGuard));
    }

    Optional<Card> lot() {
        return Optional.ofNullable(lot).map(id -> table.lookup(Card.ALL, id));
    }

    List<Card> unseen() {
        List<String> placed = new ArrayList<>(discards);
        for (Seat seat : seats) {
            if (seat.equals(viewer)) table.pieces(Cards.hand(seat)).forEach(card -> placed.add(card.id()));
            else of(seat).known().forEach(card -> placed.add(card.id()));
        }
        List<Card> unseen = new ArrayList<>();
        for (Card card : table.all(Card.ALL)) {
            if (!card.startsIn().equals(Cards.DECK.kind())) continue;
            for (int copy = 0; copy < card.copies(); copy++) {
                if (!placed.remove(card.id())) unseen.add(card);
            }
        }
        return unseen;
    }

    void read(Text line) {
        switch (line.id()) {
            case "bidding.up" -> {
                lot = null;
                lotTitle = line.args().get(0);
            }
            case "secret.shown" -> shown(line.args().get(2), line.args().get(3));
            case "bidding.seen" -> lot = line.args().get(0).id();
            case "bidding.sold", "bidding.taken" -> bought(line);
            case "cards.draws" -> trail(line).gainsUnseen(1);
            case "battle.reveals" -> fought(trail(line), Lines.mentioned(line, Card.TYPE));
            case "cards.discards" -> {
                for (String card : Lines.mentioned(line, Card.TYPE)) {
                    trail(line).seen.remove(card);
                    discards.add(card);
                }
            }
            case "secret.shown-in-hand" ->
                Lines.mentioned(line, Card.TYPE).stream()
                        .filter(card -> !trail(line).seen.contains(card))
                        .forEach(trail(line).seen::add);
            case "cards.reshuffled" -> discards.clear();
            case "swap.takes" -> swapped(line);
            case "swap.given" -> trails.get(victim).seen.addAll(Lines.mentioned(line, Card.TYPE));
            default -> {}
        }
    }

    /** A look that was bought after its lot had gone tells nothing of this one. */
    private void shown(Text asOf, Text card) {
        Text whereabouts = asOf.args().get(0);
        if (whereabouts.id().equals("secret.lot") && whereabouts.args().contains(lotTitle)) lot = card.id();
    }

    private void bought(Text line) {
        if (lot == null || line.args().get(0).id().equals(viewer.id()))
            trail(line).gainsUnseen(1);
        else trail(line).seen.add(lot);
    }

    private void fought(Trail trail, List<String> played) {
        boolean armed = false;
        boolean guarded = false;
        for (String id : played) {
            Card card = table.lookup(Card.ALL, id);
            armed |= card.weapon();
            guarded |= card.defense();
            if (!trail.seen.contains(id)) trail.seen.add(id);
        }
        if (!armed) trail.mayStrike = 0;
        if (!guarded) trail.mayGuard = 0;
    }

    private void swapped(Text line) {
        victim = Lines.index(seats, line.args().get(1).id());
        trails.set(victim, new Trail());
        trails.get(Lines.index(seats, "harkonnen")).gainsUnseen(ANY);
    }

    private Trail trail(Text line) {
        return trails.get(Lines.index(seats, line.args().get(0).id()));
    }
}
