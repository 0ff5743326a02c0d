package org.sietch.kernel.engine;

import java.util.HexFormat;
import org.sietch.kernel.Seat;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Prompt;

/** Hashes a pause: its state, the lines of its phase, and each open prompt. */
final class Fingerprint {
    private Fingerprint() {}

    static String of(Pause pause, Run run) {
        long hash = of(run.state);
        for (Seat seat : pause.pending()) {
            Prompt prompt = pause.prompt(seat).orElseThrow();
            hash = Hash.mix(Hash.mix(Hash.mix(hash, seat.id()), run.take.unmark(prompt.event())), prompt.title());
            for (Draft action : prompt.actions()) hash = Hash.mix(hash, action.type());
        }
        return HexFormat.of().toHexDigits(hash);
    }

    private static long of(State state) {
        long hash = Hash.mix(Hash.mix(Hash.mix(state.serial, state.turn), state.phase), state.seats);
        hash = Hash.mix(Hash.mix(hash, state.chance.key()), state.chance.draws());
        hash = Hash.mix(hash, state.contentHash());
        if (state.outcome != null) hash = Hash.mix(Hash.mix(hash, state.outcome.winners()), state.outcome.reason());
        return Hash.mix(hash, state.chronicle.hash());
    }
}
