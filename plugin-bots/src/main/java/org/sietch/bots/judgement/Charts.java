package org.sietch.bots.judgement;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Board;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Derived;

/** Keeps the chart of the printed map between decisions. It is the same in every game, so it can hold no secret. */
public final class Charts {
    private static final Derived<String, Board> PRINTED =
            Derived.lasting((table, any) -> table.use(Board.Source.class).with(List.of()));

    private volatile @Nullable Chart latest;

    Chart of(Table table) {
        Board printed = table.recall(PRINTED, "");
        Chart chart = latest;
        if (chart == null || !chart.shows(printed)) {
            chart = new Chart(printed);
            latest = chart;
        }
        return chart;
    }
}
