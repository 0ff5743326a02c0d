package org.sietch.kernel.prompt;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Power;

/** An action's form, filled up to some field. It never changes, and gives no access to the game behind it. */
public final class Draft {
    private final String event;
    private final Action action;
    private final Answer answer;
    private final int position;
    private @Nullable Choice<?> choice;

    /** The last step that was taken from here, so that checking a bot's answer builds no choice again. */
    private @Nullable Draft following;

    private @Nullable Object followingJson;

    public Draft(Seat seat, String event, Action action) {
        this(event, action, new Answer(seat, action.type()), 0);
    }

    private Draft(String event, Action action, Answer answer, int from) {
        this.event = event;
        this.action = action;
        this.answer = answer;
        int next = from;
        while (next < action.steps().size() && !action.steps().get(next).appliesAfter(answer)) next++;
        this.position = next;
    }

    public String event() {
        return event;
    }

    public String type() {
        return action.type();
    }

    /** The id of the power that this action uses, if any. */
    public Optional<String> power() {
        return action.power().map(Power::id);
    }

    public boolean complete() {
        return position == action.steps().size();
    }

    /** The next field of an incomplete draft. */
    public Field<?> field() {
        return action.steps().get(position).field();
    }

    /** Whether the next field may be left out. */
    public boolean optional() {
        return action.steps().get(position).optional();
    }

    /** What the next field may hold. */
    public Choice<?> choice() {
        if (choice == null) choice = action.steps().get(position).choice().apply(answer);
        return choice;
    }

    /** The fields filled so far. */
    public Answer answer() {
        return answer;
    }

    /** Fills the next field with a JSON value, or throws a {@link Refusal}. */
    public Draft with(Object json) {
        if (following != null && json.equals(followingJson)) return following;
        Object value;
        try {
            value = choice().read(field().name(), json);
        } catch (Refusal refusal) {
            throw new Refusal(refusal.kind(), refusal.reason(), action);
        }
        following = new Draft(event, action, answer.with(field(), json, value), position + 1);
        // A list or a map could be changed after it was read.
        followingJson = json instanceof String || json instanceof Integer ? json : null;
        return following;
    }

    /** Fills every remaining field from exactly these keys, or throws a {@link Refusal}. */
    public Draft withExactly(Map<String, Object> fields) {
        Draft draft = this;
        while (!draft.complete()) {
            Object json = fields.get(draft.field().name());
            if (json == null && !draft.optional())
                throw malformed("refusal.missing-field", draft.field().name());
            draft = draft.with(json == null ? 0 : json);
        }
        if (draft.answer.count() == fields.size() && action.steps().noneMatch(Action.Step::optional)) return draft;
        for (String key : fields.keySet()) {
            if (draft.answer.has(key)) continue;
            if (Few.from(action.steps())
                    .noneMatch(step -> step.optional() && step.field().name().equals(key)))
                throw malformed("refusal.unknown-field", key);
            Choice.number(0, 0).read(key, fields.get(key));
        }
        return draft;
    }

    /** Fills every remaining field at random. */
    public Draft sampled(RandomGenerator random) {
        Draft draft = this;
        while (!draft.complete()) draft = draft.with(draft.choice().sample(random));
        return draft;
    }

    public OptionalInt price() {
        return complete() ? action.price(answer) : OptionalInt.empty();
    }

    public Input input() {
        return new Input(answer.seat(), event, type(), answer.sent());
    }

    /** The form as a client sees it, filled as far as the wanted values and the presets go. */
    public Map<String, Object> describe(Map<String, Object> wanted) {
        List<Map<String, Object>> fields = new ArrayList<>();
        Draft draft = this;
        while (!draft.complete()) {
            Map<String, Object> field = new LinkedHashMap<>();
            field.put("name", draft.field().name());
            field.put("label", draft.field().label());
            field.putAll(draft.choice().describe());
            fields.add(field);
            Optional<Draft> next = draft.forgiving(wanted.get(draft.field().name()), field);
            if (next.isEmpty()) break;
            draft = next.get();
        }
        Map<String, Object> form = new LinkedHashMap<>();
        form.put("type", type());
        form.put("label", action.label());
        action.power().filter(power -> power.rule().isPresent()).ifPresent(power -> form.put("power", power.id()));
        form.put("fields", fields);
        form.put("values", draft.answer.sent());
        form.put("complete", draft.complete());
        draft.price().ifPresent(price -> form.put("price", price));
        form.put("notes", draft.complete() ? action.notes(draft.answer) : List.of());
        return form;
    }

    private Optional<Draft> forgiving(@Nullable Object wanted, Map<String, Object> field) {
        if (wanted != null) {
            try {
                return Optional.of(with(wanted));
            } catch (Refusal refusal) {
                field.put("problem", refusal.reason());
            }
        }
        return choice().preset().map(this::with);
    }

    private static Refusal malformed(String key, String field) {
        return new Refusal(Refusal.Kind.MALFORMED, Text.of(key, Wire.echo(field)));
    }
}
