package org.sietch.ecaz.ambassador;

import java.util.List;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Territory;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Forces;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.ecaz.Ecaz;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** At the end of Revival Ecaz places Ambassadors, each dearer than the last (ECAZ-7, ECAZ-8). */
public final class Placement implements Feature {
    public static final Field<Ambassador> TOKEN = Field.named("ambassador");

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("ecaz.place-ambassadors", "ECAZ-7").cancellable();
        power.atEndOf(Phases.REVIVAL, game -> {
            int price = 1;
            while (placeOne(game, power, price)) price++;
        });
    }

    private static boolean placeOne(Game game, Power power, int price) {
        Answer answer = game.askWhile(
                        () -> game.size(Ambassadors.SUPPLY) > 0 && !vacant(game).isEmpty(),
                        Ecaz.SEAT,
                        Text.of("ambassador.ask-place", price),
                        () -> Action.orPass(action(game, price)))
                .filter(sent -> !sent.passed())
                .orElse(null);
        if (answer == null) return false;
        Territory territory = answer.get(Forces.TERRITORY);
        if (price == 1 && !game.invoke(power, Ecaz.SEAT, Text.of("ambassador.announced", territory))) return false;
        Spice.spend(game, Ecaz.SEAT, price);
        game.move(answer.get(TOKEN).piece(), Ambassadors.SUPPLY, Ambassadors.post(territory));
        game.tell("ambassador.placed", answer.get(TOKEN), territory, price);
        return true;
    }

    private static List<Action> action(Table table, int price) {
        return Action.when(
                Spice.spendable(table, Ecaz.SEAT, Purpose.OTHER) >= price,
                () -> Action.of("place-ambassador")
                        .field(TOKEN, soFar -> Choice.oneOf(Ambassadors.sorted(table, Ambassadors.SUPPLY)))
                        .field(Forces.TERRITORY, soFar -> Choice.oneOf(vacant(table)))
                        .priced(answer -> price)
                        .noting(answer -> List.of(answer.get(TOKEN).about())));
    }

    private static List<Territory> vacant(Table table) {
        return Few.from(Board.of(table).lands())
                .filter(land -> land.stronghold()
                        && Ambassadors.in(table, land.territory()).isEmpty()
                        && !Storm.covers(table, land.locations().get(0)))
                .map(Land::territory);
    }
}
