package org.sietch.moritani.setup;

import java.util.List;
import java.util.Map;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.content.Faction;
import org.sietch.api.content.ForceKind;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Few;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.moritani.Moritani;

/** The Moritani place their forces last, in any empty territory (MOR-1, MOR-2). */
public final class LateArrival implements Feature {
    private static final int FORCES = 6;
    private static final Field<Map<Location, Integer>> SECTORS = Field.named("forces");

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("moritani.late-arrival", "MOR-1");
        power.on(Phases.SETTING_UP, Phases.SetupStep.LAST_FORCES, (game, phase) -> {
            ForceKind kind = Faction.of(game, Moritani.SEAT).forces().get(0);
            game.ask(
                            Moritani.SEAT,
                            Text.of("late-arrival.ask", FORCES),
                            () -> List.of(form(game).creditedTo(power)))
                    .get(SECTORS)
                    .forEach((at, count) -> game.tell(
                            "setup.placed",
                            Moritani.SEAT,
                            Stack.describe(Forces.of(game).deploy(game, Map.of(kind, count), at)),
                            at));
        });
    }

    private static Action form(Table table) {
        Board board = Board.of(table);
        List<Territory> empty = Few.from(board.lands())
                .map(Land::territory)
                .filter(territory -> Few.from(table.seats()).noneMatch(seat -> Forces.present(table, seat, territory)));
        return Action.of("place-late-forces")
                .field(Forces.TERRITORY, soFar -> Choice.oneOf(empty))
                .field(
                        SECTORS,
                        soFar -> Choice.allocation(
                                board.land(soFar.get(Forces.TERRITORY)).locations(), any -> FORCES, FORCES, FORCES));
    }
}
