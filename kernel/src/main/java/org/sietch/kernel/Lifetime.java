package org.sietch.kernel;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** How long a fact or a cancellation lasts. Rules may name their own, and end them with {@link Game#expire}. */
public record Lifetime(@JsonValue String name) {
    public static final Lifetime GAME = new Lifetime("game");
    public static final Lifetime TURN = new Lifetime("turn");
    public static final Lifetime PHASE = new Lifetime("phase");
    /** For cancellations that stop one use and no more. */
    public static final Lifetime USE = new Lifetime("use");

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Lifetime {}
}
