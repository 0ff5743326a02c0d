package org.sietch.moritani.terror;

import java.util.List;
import org.sietch.api.cards.Cards;
import org.sietch.api.display.Display;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Victory;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;
import org.sietch.moritani.Moritani;

/** Five spice now, and the token again unless somebody pays (MOR-16, MOR-17). */
public final class Extortion implements Feature {
    private static final Place HELD = new Place("extorted", "");
    private static final int INCOME = 5;
    private static final int RANSOM = 3;

    @Override
    public void declare(Rules rules) {
        rules.register(PlaceKind.ALL, PlaceKind.common(HELD.kind(), Exposure.OPEN));
        rules.rule("extortion").on(Victory.AFTER_CHECK, Stage.BASE, (game, turn) -> {
            if (pending(game)) settle(game);
        });
        Display.notes(
                rules,
                "extortion-note",
                Moritani.SEAT,
                table -> pending(table) ? List.of(Text.of("extortion.note", INCOME)) : List.of());
    }

    static void demand(Game game) {
        game.transfer(Spice.GOOD, INCOME, Spice.BANK, HELD);
    }

    private static boolean pending(Table table) {
        return table.count(HELD, Spice.GOOD) > 0;
    }

    private static void settle(Game game) {
        game.transfer(Spice.GOOD, INCOME, HELD, Spice.purse(Moritani.SEAT));
        game.tell("extortion.collected", INCOME);
        for (Seat seat : Alliances.others(game, Moritani.SEAT)) {
            if (pays(game, seat)) {
                game.transfer(Spice.GOOD, RANSOM, Spice.purse(seat), Spice.purse(Moritani.SEAT));
                game.tell("extortion.paid", seat, RANSOM);
                return;
            }
        }
        game.move(Face.EXTORTION.piece(), Cards.REMOVED, Terror.SUPPLY);
        game.tell("extortion.returns");
    }

    private static boolean pays(Game game, Seat seat) {
        return !game.ask(
                        seat,
                        Text.of("extortion.ask", RANSOM),
                        () -> Action.orPass(Action.when(
                                Spice.spendable(game, seat, Purpose.OTHER) >= RANSOM,
                                () -> Action.of("pay-extortion").priced(answer -> RANSOM))))
                .passed();
    }
}
