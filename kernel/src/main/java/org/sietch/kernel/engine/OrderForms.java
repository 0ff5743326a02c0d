package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sietch.kernel.Few;
import org.sietch.kernel.Named;
import org.sietch.kernel.Seat;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Routine;
import org.sietch.kernel.prompt.WindowKind;

/** The actions that give and withdraw standing orders. They are the same throughout a game. */
final class OrderForms {
    private static final String WINDOWS = "standing-order";
    private static final String ROUTINES = "routine-order";
    private static final String USUAL = "usual-orders";

    private static final Field<WindowKind> WINDOW = Field.named("window");
    private static final Field<Routine> ROUTINE = Field.named("routine");
    private static final Field<Integer> LIMIT = Field.named("limit");
    private static final Field<Orders.Until> UNTIL = Field.named("until");
    private static final Choice<Orders.Until> DURATIONS = Choice.oneOfConstants(List.of(Orders.Until.values()));

    private final List<Action> actions = new ArrayList<>();
    private final List<Orders.Subject> usual = new ArrayList<>();

    /** Equal in games that have the same forms. */
    private final String key;

    OrderForms(List<WindowKind> kinds, List<Routine> routines) {
        key = Stream.<Named>concat(kinds.stream(), routines.stream())
                .map(Named::id)
                .collect(Collectors.joining(" "));
        kinds.forEach(kind -> usual.add(new Orders.Subject(kind.id(), null, null)));
        for (Routine routine : routines) {
            if (routine.usual()) usual.add(new Orders.Subject(null, routine.id(), null));
        }
        if (!kinds.isEmpty())
            actions.add(Action.of(WINDOWS)
                    .field(WINDOW, soFar -> Choice.oneOf(kinds))
                    .field(UNTIL, soFar -> DURATIONS));
        if (!routines.isEmpty())
            actions.add(Action.of(ROUTINES)
                    .field(ROUTINE, soFar -> Choice.oneOf(routines))
                    .field(UNTIL, soFar -> DURATIONS)
                    .fieldIf(
                            soFar -> soFar.get(ROUTINE).limits() != null && soFar.get(UNTIL) != Orders.Until.NEVER,
                            LIMIT,
                            soFar -> Objects.requireNonNull(soFar.get(ROUTINE).limits())));
        if (!usual.isEmpty()) actions.add(Action.of(USUAL).field(UNTIL, soFar -> DURATIONS));
    }

    static boolean gives(Input input) {
        return input.seat() != null && List.of(WINDOWS, ROUTINES, USUAL).contains(input.type());
    }

    /** The forms as a client sees them. Every view has them, and they differ only in their event. */
    List<Fragments.Ready> written(Orders orders, Seat seat, Texts texts) {
        String opening = "{\"event\":\"" + orders.event(seat) + "\",";
        List<Fragments.Ready> forms = new ArrayList<>(actions.size());
        for (Action action : actions) {
            String rest = texts.writtenOnce(
                    List.of(key, action.type()),
                    () -> texts.json(new Draft(seat, "", action).describe(Map.of()))
                            .substring(1));
            forms.add(new Fragments.Ready(List.of(opening, rest)));
        }
        return forms;
    }

    private List<Draft> open(Orders orders, Pause pause, Seat seat) {
        if (pause.over() || !pause.table().seats().contains(seat)) return List.of();
        return Few.from(actions).map(action -> new Draft(seat, orders.event(seat), action));
    }

    /** The empty form that an input is meant for, or a {@link Refusal}. */
    Draft form(Orders orders, Pause pause, Input input) {
        return Few.from(open(orders, pause, Objects.requireNonNull(input.seat())))
                .first(form -> form.type().equals(input.type()) && form.event().equals(input.event()))
                .orElseThrow(Pause::stale);
    }

    Orders after(Orders orders, Pause pause, Input input) {
        Answer answer = form(orders, pause, input).withExactly(input.fields()).answer();
        List<Orders.Subject> subjects = switch (answer.type()) {
            case WINDOWS -> List.of(new Orders.Subject(answer.get(WINDOW).id(), null, null));
            case ROUTINES ->
                List.of(new Orders.Subject(
                        null, answer.get(ROUTINE).id(), answer.find(LIMIT).orElse(null)));
            default -> usual;
        };
        return orders.with(answer.seat(), subjects, answer.get(UNTIL), pause.table());
    }
}
