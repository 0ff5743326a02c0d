package org.sietch.kernel.prompt;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.sietch.kernel.Few;
import org.sietch.kernel.Line;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;

/** All that one seat knows and may do at a pause. It is everything a bot is given. */
public interface SeatView {
    Seat seat();

    Table table();

    /** Empty when the seat is not awaited. */
    Optional<Prompt> prompt();

    List<Draft> anytime();

    /** Those of some types. It costs less, since the others may not be built. */
    default List<Draft> anytime(Predicate<String> types) {
        return Few.from(anytime()).filter(form -> types.test(form.type()));
    }

    List<Line> chronicle();

    /** A reader that has been given every line that it wants, and need not have been given the old ones again. */
    default <T extends Consumer<Text>> T follow(Follower<T> follower) {
        T reader = follower.begin(table(), seat());
        for (Line line : chronicle()) {
            if (follower.wants(line.text().id())) reader.accept(line.text());
        }
        return reader;
    }
}
