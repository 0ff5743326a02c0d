package org.sietch.kernel;

import org.jspecify.annotations.Nullable;

/** A key that is compared by identity. It keeps its hash in a field, since the engine looks keys up at every step. */
public abstract class Key {
    private final int hash = System.identityHashCode(this);

    protected Key() {}

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other;
    }

    /** It differs between runs, so no rule may depend on it. */
    @Override
    public final int hashCode() {
        return hash;
    }
}
