package org.sietch.kernel.engine;

import java.util.List;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Refusal;

/** Some actions and their empty forms. Only the forms leave the kernel, since an action can be performed. */
record Offered(List<Action> actions, List<Draft> forms) {
    static final Offered NOTHING = new Offered(List.of(), List.of());

    static Offered of(Seat seat, String event, List<Action> actions) {
        Draft[] forms = new Draft[actions.size()];
        for (int i = 0; i < forms.length; i++) forms[i] = new Draft(seat, event, actions.get(i));
        return new Offered(actions, List.of(forms));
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
