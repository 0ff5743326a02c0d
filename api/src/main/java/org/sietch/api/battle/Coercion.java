package org.sietch.api.battle;

import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Field;

/** Asking about a plan, and commanding it. Whoever has the power to, the rules for both are the same. */
public interface Coercion {
    /** The element that a question is about. */
    Field<Plan.Element> ELEMENT = Field.named("element");

    /** The implementation in this game. */
    static Coercion of(Table table) {
        return table.use(Coercion.class);
    }

    /** Adds the field {@link #ELEMENT}: what has not been asked of this side yet. */
    Action question(Action action, Table table, Side foe);

    /** Has a side commit to an element. Both sides and the asker learn it (ATR-5 to ATR-7). */
    void foresee(Game game, Side foe, Plan.Element element, Seat asker);

    /** Adds the fields of a command (BG-6). */
    Action command(Action action, Table table);

    /** Those fields in words. */
    Text describeCommand(Answer command);

    /** Binds a side's plan by the fields that {@link #command} added. */
    void impose(Game game, Side foe, Answer command);
}
