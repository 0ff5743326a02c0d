package org.sietch.kernel.hook;

import java.util.List;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.prompt.Action;

/**
 * A list of actions that powers may add to.
 *
 * @param <C> the situation in which they are offered
 */
@SuppressWarnings("UnusedTypeParameter") // it types the key's users
public final class Offer<C> extends Point {
    private Offer(String id) {
        super(id, Stage.class);
    }

    public static <C> Offer<C> named(String id) {
        return new Offer<>(id);
    }

    /** Builds actions without changing anything. Only their handlers may use the game's verbs. */
    @FunctionalInterface
    public interface Source<C> {
        List<Action> actions(Game game, Seat seat, C context);
    }

    /** A source whose actions all have one type. It is not asked on behalf of someone who wants only others. */
    public record Typed<C>(String type, Source<C> source) implements Source<C> {
        @Override
        public List<Action> actions(Game game, Seat seat, C context) {
            return source.actions(game, seat, context);
        }
    }
}
