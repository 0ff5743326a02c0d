package org.sietch.host.rooms;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sietch.host.bundles.Lease;
import org.sietch.host.bundles.Source;
import org.sietch.host.store.GameStore;
import org.sietch.kernel.Table;
import org.sietch.kernel.engine.GameFailure;

/** Moves a room to the bundles that are active now, or tells what would happen. */
public final class Upgrades {
    private final RoomState state;
    private final Services services;

    /** What an upgrade does to a room. */
    public enum Outcome {
        /** It has these bundles already. */
        @JsonProperty("current")
        CURRENT,
        /** Its phase replays alike, so it moves at once. */
        @JsonProperty("now")
        NOW,
        /** It moves when its phase ends. */
        @JsonProperty("checkpoint")
        CHECKPOINT,
        /** It moves at once, and its phase begins again. */
        @JsonProperty("rewind")
        REWIND,
        @JsonProperty("refused")
        REFUSED
    }

    /** One bundle that differs. */
    public record Difference(Source from, Source to) {}

    /** The reason says why it cannot move at once, or that a waiting move is called off. It names no secret. */
    public record Report(
            String room,
            Outcome outcome,
            List<Difference> changes,
            @Nullable String reason) {}

    /** A rewind is used only where the phase does not replay alike. */
    public record Request(boolean dryRun, boolean rewind) {}

    Upgrades(RoomState state, Services services) {
        this.state = state;
        this.services = services;
    }

    Report upgrade(Request request) {
        GameStore.Saved saved = state.saved();
        List<Source> pinned = services.store().jars().pinnedBy(state.id());
        try (Lease active = services.shelf().lease()) {
            List<Difference> changes = new ArrayList<>();
            List<String> hashes = new ArrayList<>();
            for (Source old : pinned) {
                Source next = active.sources().stream()
                        .filter(source -> source.name().equals(old.name()))
                        .findFirst()
                        .orElse(old);
                hashes.add(next.hash());
                if (!next.equals(old)) changes.add(new Difference(old, next));
            }
            if (changes.isEmpty()) return stay(request);
            try (Lease target = services.lease(hashes)) {
                return move(request, saved, pinned, target, changes);
            } catch (GameFailure failure) {
                return new Report(state.id(), Outcome.REFUSED, changes, failure.summary());
            }
        }
    }

    /** An upgrade that was waiting is called off, since its jars are no longer the active ones. */
    private Report stay(Request request) {
        Charter charter = state.charter();
        if (charter.oversight().upgrade().isEmpty()) return new Report(state.id(), Outcome.CURRENT, List.of(), null);
        if (!request.dryRun()) state.amend(charter.with(charter.oversight().awaiting(List.of())));
        return new Report(state.id(), Outcome.CURRENT, List.of(), "This calls off the move that was waiting.");
    }

    private Report move(
            Request request, GameStore.Saved saved, List<Source> pinned, Lease target, List<Difference> changes) {
        Charter charter = state.charter();
        Players players = charter.players();
        Position.Restart start;
        String reason = null;
        try {
            start = services.guarded(() -> {
                Position same = Position.restore(target.library(), saved, players);
                Table table = same.pause().table();
                return new Position.Restart(same.after(same.step()), table.turn(), table.phase());
            });
        } catch (GameFailure differs) {
            reason = differs.summary();
            // Bundles that cannot even begin this phase would not begin the next.
            start = services.guarded(() -> Position.rewound(target.library(), saved, players));
        }
        Outcome outcome = reason == null ? Outcome.NOW : request.rewind() ? Outcome.REWIND : Outcome.CHECKPOINT;
        if (outcome == Outcome.CHECKPOINT && charter.is(Oversight.Hold.PARKED))
            return new Report(state.id(), Outcome.REFUSED, changes, reason + ". A parked room can move with a rewind.");
        if (request.dryRun()) return new Report(state.id(), outcome, changes, reason);

        if (outcome == Outcome.CHECKPOINT) {
            state.amend(charter.with(charter.oversight().awaiting(target.hashes())), target);
        } else {
            Charter next = charter.with(
                    record(charter.oversight().unparked(), new Export.Upgrade(start.turn(), start.phase(), pinned)));
            state.advance(outcome == Outcome.REWIND ? Steward.rewound(next) : next, start.change(), target, null);
        }
        return new Report(state.id(), outcome, changes, reason);
    }

    /** The new bundles stand for the whole of that phase, since it replays alike or has only just begun. */
    static Oversight record(Oversight oversight, Export.Upgrade done) {
        return oversight.upgraded(done).telling("An admin moved the game to newer rules.");
    }
}
