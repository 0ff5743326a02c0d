package org.sietch.kernel.hook;

import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;
import org.sietch.kernel.Game;
import org.sietch.kernel.Setup;
import org.sietch.kernel.Table;
import org.sietch.kernel.prompt.OpenWindow;

/** Where a {@link Feature} declares what it brings to one game. */
@ProviderType
public interface Rules {
    /** A feature that asks for this is declared anew for each game. {@link #meets} and {@link Power#onlyIf} cost less. */
    Setup setup();

    /** Asks about the setup. Games that answer a feature's questions alike share what it declares. */
    default boolean meets(Predicate<Setup> condition) {
        return condition.test(setup());
    }

    default boolean advanced() {
        return meets(Setup::advanced);
    }

    /** An advantage of the faction being declared. Its name is the text {@code power.ID}. */
    Power power(String id, String rule);

    /** A power that any seat may come to use, such as a card's. */
    Power openPower(String id, String rule);

    /** A holder for the hooks of a general rule. */
    Power rule(String id);

    <T> void register(Registry<T> registry, T item);

    /** Declares content that several bundles may bring, unless another has already done so under this id. */
    void once(String id, Feature content);

    /** Implements a procedure that any bundle may call through {@link Table#use}. */
    <P> void provide(Class<P> procedure, P implementation);

    /** Creates this feature's pieces and goods. It runs once, before the first phase, and must not ask anything. */
    void prepare(Consumer<Game> step);

    /** A phase that is played once, before turn 1. */
    void opening(String id, Consumer<Game> phase);

    /** The next phase of every turn. Games are saved between phases. */
    void phase(String id, Consumer<Game> phase);

    /** A top-level field of every view, built from what that viewer knows. A null value leaves it out. */
    void view(String field, Function<Table, @Nullable Object> section);

    /** A top-level field that describes a window to each viewer. It is null while no window has this topic. */
    void windowView(String field, String topic, BiFunction<Table, OpenWindow, Object> section);

    /** A top-level field of the catalog: what a client needs once per game. */
    void catalog(String field, Function<Table, Object> section);
}
