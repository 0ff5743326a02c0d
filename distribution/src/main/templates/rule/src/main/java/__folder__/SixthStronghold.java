package __package__;

import java.util.List;
import org.sietch.api.board.Board;
import org.sietch.api.board.Territory;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Forces;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Victory;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

/** One more territory counts toward victory. The record's values come from rule.json. */
public record SixthStronghold(Territory territory) implements Feature {
    @Override
    public void declare(Rules rules) {
        rules.openPower("__id__.sixth-stronghold", "__RULE__-1")
                .modify(Victory.STRONGHOLDS, (table, seat, count) -> controls(table, seat) ? count + 1 : count)
                .extend(Display.TOKENS, (table, phase) -> List.of(mark(table)));
    }

    private boolean controls(Table table, Seat seat) {
        List<Seat> occupants = Forces.occupants(table, territory);
        return !occupants.isEmpty() && Alliances.side(table, seat).containsAll(occupants);
    }

    private Display.Token mark(Table table) {
        return new Display.Token(
                Board.of(table).land(territory).locations().get(0), null, "VI", Text.of("__id__.mark", territory));
    }
}
