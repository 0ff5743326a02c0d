package org.sietch.kernel.engine;

import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Refusal;

/** Some actions and their empty forms. Only the forms leave the kernel, since an action can be performed. */
record Offered(Few<Action> actions, Few<Draft> forms) {
    static final Offered NOTHING = new Offered(Few.of(), Few.of());

    static Offered of(Seat seat, String event, Few<Action> actions) {
        return new Offered(actions, actions.map(action -> new Draft(seat, event, action)));
    }

    int indexOf(Input input) {
        for (int i = 0; i < actions.size(); i++) {
            if (actions.get(i).type().equals(input.type())) return i;
        }
        throw Refusal.illegal(Text.of(
                "refusal.no-such-action",
                actions.stream().map(action -> Text.quote(action.type())).toList()));
    }
}
