package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Line;
import org.sietch.kernel.Outcome;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;

/** The verbs that change a state without waiting for anyone. */
abstract class Ledger extends Reader implements Game {
    /** Far more than any rule needs between two answers. */
    private static final int STEP_BUDGET = 200_000;

    final List<Disclosure> disclosures = new ArrayList<>();
    private final @Nullable Sight[] sights;
    boolean preparing;
    int steps;
    int revelations;
    int rounds;

    /** Set once the stack is unwinding. Every verb then throws it again, so no catch or finally can change anything. */
    @Nullable
    Error frozen;

    Ledger(State state) {
        super(state, State.TRUTH);
        sights = new Sight[state.seats.size() + 1];
    }

    /** Every verb starts here. */
    final void step() {
        if (frozen != null) throw frozen;
        if (++steps > STEP_BUDGET) {
            frozen = new Runaway("A rule took more than " + STEP_BUDGET + " steps without waiting for anyone");
            throw frozen;
        }
    }

    @Override
    final Exposure exposure(Place place, PlaceKind kind) {
        Memo memo = working();
        if (memo != null && memo.serves != bit)
            memo.serves &= kind.isCommon() || kind.isOwned() ? readersWith(Exposure.OPEN, place, kind) : bit;
        return Exposure.OPEN;
    }

    /** The readers to whom a place is exposed just so much. */
    final int readersWith(Exposure exposure, Place place, PlaceKind kind) {
        int readers = exposure == Exposure.OPEN ? State.TRUTH : 0;
        if (kind.isCommon()) return readers | (kind.exposure(this, place, null) == exposure ? ~State.TRUTH : 0);
        if (kind.isOwned()) {
            // Asking what the others see would make the owner's answers depend on it.
            int insiders = State.TRUTH | state.ownerOf(place);
            return exposure == Exposure.OPEN ? insiders : ~insiders;
        }
        if (kind.exposure(this, place, null) == exposure) readers |= State.SPECTATOR;
        for (Seat seat : state.seats) {
            if (kind.exposure(this, place, seat) == exposure) readers |= state.bitOf(seat);
        }
        return readers;
    }

    @Override
    public Table seenBy(@Nullable Seat viewer) {
        if (viewer != null) keepToItself();
        int number = state.numberOf(viewer);
        Sight sight = sights[number];
        if (sight == null) {
            sight = new Sight(this, number == 0 ? null : viewer);
            sights[number] = sight;
        }
        return sight;
    }

    @Override
    public void create(Piece piece, Place place) {
        requirePreparing(place);
        state.custody.put(piece, place, false);
    }

    @Override
    public void create(String good, int amount, Place place) {
        requirePreparing(place);
        state.custody.add(good, place, amount);
    }

    @Override
    public void move(Piece piece, Place from, Place to) {
        relocate(piece, from, to, true);
    }

    @Override
    public void moveUnder(Piece piece, Place from, Place to) {
        relocate(piece, from, to, false);
    }

    @Override
    public void transfer(String good, int amount, Place from, Place to) {
        change();
        state.rules.kindOf(to);
        if (amount < 0
                || (!state.rules.kindOf(from).bottomless()
                        && state.custody.good(good).count(from) < amount)) {
            throw new Misplaced("Cannot take " + amount + " " + good + " from " + from);
        }
        state.custody.add(good, from, -amount);
        state.custody.add(good, to, amount);
    }

    @Override
    public void shuffle(Place place) {
        change();
        revelations++;
        state.custody.shuffle(place, state.chance);
    }

    @Override
    public void show(Piece piece, Place place, Audience audience) {
        change();
        state.custody.show(piece, place, audience);
        disclose(audience, piece.id());
    }

    @Override
    public void disclose(Audience audience, Object secret) {
        step();
        revelations++;
        if (state.rules.traced) disclosures.add(new Disclosure(audience, String.valueOf(secret)));
    }

    @Override
    public int random(int bound) {
        step();
        revelations++;
        return state.chance.next(bound);
    }

    @Override
    public <T> void set(Fact<T> fact, T value, Audience audience) {
        step();
        if (state.facts.set(fact, value, audience)) state.version++;
    }

    @Override
    public void clear(Fact<?> fact) {
        step();
        if (state.facts.clear(fact)) state.version++;
    }

    @Override
    public void expire(Lifetime lifetime) {
        change();
        state.facts.expire(lifetime);
    }

    @Override
    public void reorder(List<Seat> seats) {
        change();
        if (seats.size() != state.seats.size() || !seats.containsAll(state.seats)) {
            throw new IllegalArgumentException("A turn order must list every seat once");
        }
        state.seats = Few.from(seats);
        state.hooks = state.rules.hooks(state.seats);
        state.memory.clear();
    }

    @Override
    public void tell(Audience audience, Text text) {
        step();
        state.chronicle.tell(new Line(state.turn, state.phase, audience, text));
    }

    @Override
    public void end(Outcome outcome) {
        change();
        state.outcome = outcome;
        state.memory.clear();
        disclose(Audience.ALL, state.rules.traced ? state.snapshot() : outcome);
    }

    /** Stays the same for as long as no verb has any effect. */
    final long effects() {
        return (long) state.version + state.chronicle.size() + revelations + rounds;
    }

    final void change() {
        step();
        state.version++;
    }

    private void relocate(Piece piece, Place from, Place to, boolean onTop) {
        change();
        Audience before = lookingAt(from);
        state.custody.take(piece, from);
        state.custody.put(piece, to, onTop);
        Audience after = lookingAt(to);
        if (!before.everyone() && (after.everyone() || !before.seats().containsAll(after.seats()))) revelations++;
        if (state.rules.traced) disclosures.add(new Disclosure(after, piece.id()));
    }

    private Audience lookingAt(Place place) {
        PlaceKind kind = state.rules.kindOf(place);
        if (kind.exposure(this, place, null) == Exposure.OPEN) return Audience.ALL;
        if (kind.isCommon()) return Audience.NOBODY;
        return new Audience(false, state.seats.filter(seat -> kind.exposure(this, place, seat) == Exposure.OPEN));
    }

    private void requirePreparing(Place place) {
        change();
        state.rules.kindOf(place);
        if (!preparing) throw new IllegalStateException("Nothing can be created once the game has started");
    }

    /** An error, so that a rule's own catch blocks let it through. */
    static final class Runaway extends Error {
        private static final long serialVersionUID = 1;

        Runaway(String message) {
            super(message);
        }
    }
}
