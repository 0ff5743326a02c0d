package org.sietch.host.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class AlarmTest {
    private final List<Runnable> scheduled = new ArrayList<>();
    private final List<String> rung = new ArrayList<>();
    private final Alarm alarm = new Alarm((delay, task) -> {
        scheduled.add(task);
        return new CompletableFuture<>();
    });

    /** Otherwise the table could tell from a bot's delay that someone had acted in private. */
    @Test
    void theSameReasonDoesNotRestartIt() {
        alarm.set("bid", Duration.ZERO, () -> rung.add("first"));
        alarm.set("bid", Duration.ZERO, () -> rung.add("second"));

        scheduled.forEach(Runnable::run);

        assertThat(rung).containsExactly("first");
        assertThat(alarm.isSet()).isFalse();
    }

    @Test
    void aTaskThatWasAlreadyOnItsWayDoesNothingOnceReplaced() {
        alarm.set("old window", Duration.ZERO, () -> rung.add("old"));
        alarm.set("new window", Duration.ZERO, () -> rung.add("new"));

        scheduled.forEach(Runnable::run);

        assertThat(rung).containsExactly("new");
    }
}
