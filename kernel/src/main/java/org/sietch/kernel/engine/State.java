package org.sietch.kernel.engine;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Few;
import org.sietch.kernel.Outcome;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Derived;

/** The working copy of a game. It is dropped if anything goes wrong. */
final class State {
    /** Each reader has a bit: these two, and then one for each seat. */
    static final int TRUTH = 1;

    static final int SPECTATOR = 2;

    final Ruleset rules;
    final Memory memory = new Memory();
    final Custody custody;
    final Facts facts;
    final Chance chance;
    final Chronicle chronicle;
    final Followers followers = new Followers();
    final Source phases = new Source();
    int serial;
    int turn;
    String phase;
    Few<Seat> seats;
    Hooks hooks;

    @Nullable
    Outcome outcome;

    /** Rises with every verb that may have changed a piece, a good or a fact. */
    int version;

    private long contentHash;
    private int hashedAt;
    private final @Nullable Memos[] answers;
    private Slots<Memos> derived = new Slots<>(32);

    State(Ruleset rules, Snapshot snapshot, Chronicle chronicle) {
        this.rules = rules;
        this.chronicle = chronicle.copy();
        custody = new Custody(memory, snapshot.piles(), snapshot.goods());
        facts = new Facts(rules.json, memory, snapshot.facts(), snapshot.cancellations());
        chance = new Chance(snapshot.key(), snapshot.draws());
        serial = snapshot.serial();
        turn = snapshot.turn();
        phase = snapshot.phase();
        seats = Few.from(snapshot.seats());
        hooks = rules.hooks(seats);
        outcome = snapshot.outcome();
        answers = new Memos[hooks.points()];
    }

    /** Anyone without a seat in this game sees what a spectator sees. */
    int bitOf(@Nullable Seat viewer) {
        return SPECTATOR << numberOf(viewer);
    }

    /** From 1 for the seats, and 0 for anyone else. */
    int numberOf(@Nullable Seat viewer) {
        for (int i = 0; viewer != null && i < rules.seats.size(); i++) {
            if (viewer.equals(rules.seats.get(i))) return i + 1;
        }
        return 0;
    }

    /** The readers that know a secret. */
    int readersAmong(Audience audience) {
        int readers = TRUTH;
        for (int i = 0; i < audience.seats().size(); i++)
            readers |= bitOf(audience.seats().get(i));
        return readers & ~SPECTATOR;
    }

    /** The reader of the seat that a place is keyed by, if any. */
    int ownerOf(Place place) {
        for (int i = 0; i < rules.seats.size(); i++) {
            if (rules.seats.get(i).id().equals(place.key())) return SPECTATOR << (i + 1);
        }
        return 0;
    }

    Memos memos(Hooks.Site site) {
        Memos memos = answers[site.index];
        if (memos == null) {
            memos = new Memos();
            answers[site.index] = memos;
        }
        return memos;
    }

    Memos memos(Derived<?, ?> value) {
        Memos memos = derived.get(value);
        return memos != null ? memos : derived.put(value, new Memos());
    }

    /** Of the pieces, goods and facts. */
    long contentHash() {
        if (hashedAt != memory.now) contentHash = Hash.mix(custody.hash(), facts.hash());
        hashedAt = memory.now;
        return contentHash;
    }

    /** Frees every kept answer. */
    void forget() {
        Arrays.fill(answers, null);
        derived = new Slots<>(32);
        followers.forget();
        chronicle.forgetReadings();
    }

    Snapshot snapshot() {
        return new Snapshot(
                serial,
                turn,
                phase,
                seats,
                chance.key(),
                chance.draws(),
                chronicle.size(),
                outcome,
                custody.storedPiles(),
                custody.storedGoods(),
                facts.stored(),
                facts.storedCancellations());
    }
}
