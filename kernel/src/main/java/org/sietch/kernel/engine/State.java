package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Line;
import org.sietch.kernel.Outcome;
import org.sietch.kernel.Seat;

/** The working copy of a game. It is dropped if anything goes wrong. */
final class State {
    final Ruleset rules;
    final Custody custody;
    final Facts facts;
    final Chance chance;
    final List<Line> chronicle;
    int serial;
    int turn;
    String phase;
    List<Seat> seats;
    Hooks hooks;

    @Nullable
    Outcome outcome;

    /** Rises with every change, so that readers know when their answers are out of date. */
    int version;

    State(Ruleset rules, Snapshot snapshot, List<Line> chronicle) {
        this.rules = rules;
        this.chronicle = new ArrayList<>(chronicle);
        custody = new Custody(snapshot.piles(), snapshot.goods());
        facts = new Facts(rules.json, snapshot.facts(), snapshot.cancellations());
        chance = new Chance(snapshot.key(), snapshot.draws());
        serial = snapshot.serial();
        turn = snapshot.turn();
        phase = snapshot.phase();
        seats = snapshot.seats();
        hooks = rules.hooks(seats);
        outcome = snapshot.outcome();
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
