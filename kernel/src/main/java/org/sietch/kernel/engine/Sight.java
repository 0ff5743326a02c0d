package org.sietch.kernel.engine;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;

/** A game as one viewer knows it. Once the game is over, everyone knows everything. */
final class Sight extends Reader {
    private final Ledger truth;
    private final @Nullable Seat viewer;

    Sight(Ledger truth, @Nullable Seat viewer) {
        super(truth.state, truth.state.bitOf(viewer));
        this.truth = truth;
        this.viewer = viewer;
    }

    @Override
    Exposure exposure(Place place, PlaceKind kind) {
        if (state.outcome != null) return Exposure.OPEN;
        Exposure exposure = kind.exposure(truth, place, viewer);
        Memo memo = working();
        if (memo != null && memo.serves != bit) memo.serves &= bit | truth.readersWith(exposure, place, kind);
        return exposure;
    }

    @Override
    public Table seenBy(@Nullable Seat other) {
        if (other != null) keepToItself();
        return Objects.equals(other, viewer) ? this : truth.seenBy(null);
    }
}
