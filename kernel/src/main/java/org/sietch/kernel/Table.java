package org.sietch.kernel;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Derived;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Query;
import org.sietch.kernel.hook.Registry;

/**
 * Reads a game. A {@link Game} reads the truth; {@link #seenBy} gives a table on which whatever the viewer may not
 * know reads as absent. Nothing here changes anything.
 */
@ProviderType
public interface Table {
    Setup setup();

    /** The game turn, or 0 before the first. */
    int turn();

    String phase();

    /** Every seat, in the current turn order. */
    List<Seat> seats();

    Optional<Outcome> outcome();

    /** How much of a counted good lies in a place. */
    int count(Place place, String good);

    /** The places of a kind that are open to the reader and hold some of a good, in a fixed order. */
    Map<Place, Integer> holdings(String good, String kind);

    /** The pieces in a place whose faces are known, top first. */
    List<Piece> pieces(Place place);

    /** Whether such a piece is known to lie in a place. It is quicker than a search of {@link #pieces}. */
    boolean holds(Place place, Piece piece);

    /** How many pieces lie in a place, face up or down. */
    int size(Place place);

    /** The places of a kind that hold a piece, in a fixed order. */
    List<Place> places(String kind);

    Exposure exposure(Place place);

    <T> Optional<T> get(Fact<T> fact);

    /** The known values of a fact, whatever each is {@link Fact#about}, in the order in which they were first set. */
    <T> List<T> every(Fact<T> fact);

    default boolean is(Fact<Boolean> flag) {
        return get(flag).orElse(false);
    }

    default <T> List<T> list(Fact<List<T>> fact) {
        Optional<List<T>> items = get(fact);
        return items.isEmpty() ? Few.of() : Few.from(items.get());
    }

    <C, V> V query(Query<C, V> query, C context);

    /** A derived value, which is worked out again only after something that it read has changed. */
    <C, V> V recall(Derived<C, V> derived, C context);

    /** The powers without which this query would give another answer. */
    <C, V> List<Power> explain(Query<C, V> query, C context);

    /** Each power with a rule that changed this query's answer, in the order in which they did. */
    <C, V> List<Query.Change<V>> trace(Query<C, V> query, C context);

    /** Whether a cancellation or {@link Power#BARRED} keeps this seat from benefiting from a power. */
    boolean cancelled(Power power, Seat beneficiary);

    /** Everything the bundles of this game declared in a registry, in a fixed order. */
    <T> List<T> all(Registry<T> registry);

    <T> Optional<T> find(Registry<T> registry, String id);

    default <T> T lookup(Registry<T> registry, String id) {
        Optional<T> item = find(registry, id);
        if (item.isEmpty()) throw new IllegalArgumentException("No " + registry + " is called " + id);
        return item.get();
    }

    /** The implementation of a procedure that some bundle of this game provides. */
    <P> P use(Class<P> procedure);

    /** This table as one viewer knows it; null is a spectator. A narrowed table can never be widened again. */
    Table seenBy(@Nullable Seat viewer);
}
