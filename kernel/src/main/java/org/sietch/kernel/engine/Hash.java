package org.sietch.kernel.engine;

import java.util.List;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Place;

/** 64-bit hashes that are the same in every JVM. They show that two games differ, and need resist no attacker. */
final class Hash {
    private Hash() {}

    /** The finishing step of SplitMix64, over a sum that depends on the order. */
    static long mix(long hash, long more) {
        long bits = hash * 0x9e3779b97f4a7c15L + more + 1;
        bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return bits ^ (bits >>> 31);
    }

    static long mix(long hash, String more) {
        return mix(hash, ((long) more.length() << 32) + more.hashCode());
    }

    static long mix(long hash, Place place) {
        return mix(mix(hash, place.kind()), place.key());
    }

    static long mix(long hash, List<Seat> seats) {
        long result = mix(hash, seats.size());
        for (Seat seat : seats) result = mix(result, seat.id());
        return result;
    }

    static long mix(long hash, Audience audience) {
        return mix(mix(hash, audience.everyone() ? 1 : 0), audience.seats());
    }

    static long mix(long hash, Text text) {
        long result = mix(mix(hash, text.kind()), text.id());
        for (Text argument : text.args()) result = mix(result, argument);
        return mix(result, text.args().size());
    }
}
