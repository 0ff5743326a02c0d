package org.sietch.kernel.prompt;

import java.util.List;
import java.util.Optional;
import org.sietch.kernel.Line;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;

/** All that one seat knows and may do at a pause. It is everything a bot is given. */
public interface SeatView {
    Seat seat();

    Table table();

    /** Empty when the seat is not awaited. */
    Optional<Prompt> prompt();

    List<Draft> anytime();

    List<Line> chronicle();
}
