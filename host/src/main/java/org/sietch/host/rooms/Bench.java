package org.sietch.host.rooms;

import java.time.Duration;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.plugin.Bot;

/**
 * The bots that once kept a room waiting until the watchdog gave up, and are not asked there again. It is kept for each
 * room, so that one stall of the machine or the database cannot bench a level everywhere.
 */
final class Bench {
    /** Weak, so that a bundle can be replaced. Its new bots are then asked again. */
    private final Set<Bot> benched = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private final long slowNanos;

    /** The call that is under way, or that was slow. Its thread may have been abandoned, and may still end. */
    private volatile @Nullable Call suspect;

    private record Call(String level, Bot bot, long started) {}

    Bench(Duration patience) {
        slowNanos = patience.dividedBy(2).toNanos();
    }

    boolean holds(Bot bot) {
        return benched.contains(bot);
    }

    <T> T timing(String level, Bot bot, Supplier<T> deciding) {
        if (suspect != null) return deciding.get();
        Call call = new Call(level, bot, System.nanoTime());
        suspect = call;
        try {
            return deciding.get();
        } finally {
            if (!isSlow(call)) suspect = null;
        }
    }

    /** Forgets a call that was slow but came back in time. */
    void acquit() {
        suspect = null;
    }

    /** After an overrun: benches the bot that took most of the time, if one did, and gives its level. */
    Optional<String> blame() {
        Call call = suspect;
        suspect = null;
        if (call == null || !isSlow(call)) return Optional.empty();
        benched.add(call.bot);
        return Optional.of(call.level);
    }

    private boolean isSlow(Call call) {
        return System.nanoTime() - call.started > slowNanos;
    }
}
