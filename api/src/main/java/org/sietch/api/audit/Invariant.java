package org.sietch.api.audit;

import java.util.function.Predicate;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Registry;

/** A limit that must hold at every pause. The audit checks it against the whole truth. */
public record Invariant(String id, Predicate<Table> holds) {
    /** The limits of this game. */
    public static final Registry<Invariant> ALL = Registry.of("invariant", Invariant::id);
}
