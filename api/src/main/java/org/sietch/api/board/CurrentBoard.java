package org.sietch.api.board;

import org.sietch.kernel.hook.Derived;

/** The board with the annexes that it has now. */
final class CurrentBoard {
    static final Derived<Integer, Board> IN_TURN =
            Derived.of((table, turn) -> table.use(Board.Source.class).with(table.query(Board.ANNEXES, turn)));

    private CurrentBoard() {}
}
