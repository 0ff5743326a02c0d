package org.sietch.kernel.engine;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Outcome;
import org.sietch.kernel.Seat;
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
    final Source phases = new Source();
    int serial;
    int turn;
    String phase;
    List<Seat> seats;
    Hooks hooks;

    @Nullable
    Outcome outcome;

    /** Rises with every verb that may have changed a piece, a good or a fact. */
    int version;

    private long contentHash;
    private int hashedAt;
    private final @Nullable Memos[] answers;
    private final IdentityHashMap<Derived<?, ?>, Memos> derived = new IdentityHashMap<>();

    State(Ruleset rules, Snapshot snapshot, Chronicle chronicle) {
        this.rules = rules;
        this.chronicle = chronicle.copy();
        custody = new Custody(memory, snapshot.piles(), snapshot.goods());
        facts = new Facts(rules.json, memory, snapshot.facts(), snapshot.cancellations());
        chance = new Chance(snapshot.key(), snapshot.draws());
        serial = snapshot.serial();
        turn = snapshot.turn();
        phase = snapshot.phase();
        seats = snapshot.seats();
        hooks = rules.hooks(seats);
        outcome = snapshot.outcome();
        answers = new Memos[hooks.points()];
    }

    /** Anyone without a seat in this game sees what a spectator sees. */
    int bitOf(@Nullable Seat viewer) {
        return viewer == null ? SPECTATOR : SPECTATOR << (rules.seats.indexOf(viewer) + 1);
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
        return derived.computeIfAbsent(value, key -> new Memos());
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
        derived.clear();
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
