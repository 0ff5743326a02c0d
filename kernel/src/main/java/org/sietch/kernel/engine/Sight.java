package org.sietch.kernel.engine;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Place;

/** A game as one viewer knows it. Once the game is over, everyone knows everything. */
final class Sight extends Reader {
    private final Table truth;
    private final @Nullable Seat viewer;

    Sight(Reader truth, @Nullable Seat viewer) {
        super(truth.state);
        this.truth = truth;
        this.viewer = viewer;
    }

    @Override
    boolean mayKnow(Audience audience) {
        return state.outcome != null || audience.includes(viewer);
    }

    @Override
    public Exposure exposure(Place place) {
        return state.outcome != null
                ? Exposure.OPEN
                : state.rules.kindOf(place).viewing().of(truth, place, viewer);
    }

    @Override
    public Table seenBy(@Nullable Seat other) {
        return Objects.equals(other, viewer) ? this : truth.seenBy(null);
    }
}
