package org.sietch.kernel.hook;

import java.util.Arrays;
import org.sietch.kernel.Key;

/** A named point that hooks attach to. They run by stage, then by their owners' turn order, then by id. */
public abstract sealed class Point extends Key permits Query, Event, Offer {
    private final String id;
    private final Class<? extends Enum<?>> stages;

    Point(String id, Class<? extends Enum<?>> stages) {
        this.id = id;
        this.stages = stages;
    }

    final void requireStage(Enum<?> stage) {
        if (!stages.isInstance(stage)) {
            throw new IllegalArgumentException(
                    id + " has no stage " + stage + "; use one of " + Arrays.toString(stages.getEnumConstants()));
        }
    }

    @Override
    public final String toString() {
        return id;
    }
}
