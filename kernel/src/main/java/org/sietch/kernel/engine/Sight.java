package org.sietch.kernel.engine;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Audience;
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
    boolean mayKnow(Audience audience) {
        if (audience.everyone() || state.outcome != null) return true;
        boolean knows = audience.includes(viewer);
        Memo memo = working();
        if (memo != null) {
            int knowers = State.TRUTH;
            for (Seat seat : audience.seats()) knowers |= state.bitOf(seat) & ~State.SPECTATOR;
            memo.serves &= knows ? knowers : ~knowers;
        }
        return knows;
    }

    @Override
    public Exposure exposure(Place place) {
        if (state.outcome != null) return Exposure.OPEN;
        PlaceKind kind = state.rules.kindOf(place);
        if (kind.isAlwaysOpen()) return Exposure.OPEN;
        PlaceKind.Viewing viewing = kind.viewing();
        Exposure exposure = viewing.of(truth, place, viewer);
        Memo memo = working();
        if (memo == null || memo.serves == bit) return exposure;
        int alike = exposure == Exposure.OPEN ? bit | State.TRUTH : bit;
        if (viewing.of(truth, place, null) == exposure) alike |= State.SPECTATOR;
        for (Seat seat : state.seats) {
            if (viewing.of(truth, place, seat) == exposure) alike |= state.bitOf(seat);
        }
        memo.serves &= alike;
        return exposure;
    }

    @Override
    public Table seenBy(@Nullable Seat other) {
        if (other != null) keepToItself();
        return Objects.equals(other, viewer) ? this : truth.seenBy(null);
    }
}
