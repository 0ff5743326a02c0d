package org.sietch.kernel.prompt;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Few;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Power;

/**
 * Something a seat may do: a form, and what happens once it is sent. Its label is the text {@code action.TYPE}. Offer
 * an action only if it can be completed, and in each field only values that leave it so.
 */
public final class Action {
    public static final String PASS = "pass";

    private final String type;
    private Few<Step> steps = Few.of();
    private @Nullable Text label;
    private Consumer<Answer> handler = answer -> {};
    private @Nullable ToIntFunction<Answer> price;
    private Function<Answer, List<Text>> notes = answer -> Few.of();
    private boolean repeatable;
    private @Nullable Power power;

    record Step(
            Field<?> field,
            @Nullable Predicate<Answer> condition,
            Function<Answer, ? extends Choice<?>> choice,
            boolean optional) {
        boolean appliesAfter(Answer soFar) {
            return condition == null || condition.test(soFar);
        }
    }

    private Action(String type) {
        this.type = type;
    }

    public static Action of(String type) {
        return new Action(type);
    }

    public static Action pass() {
        return of(PASS);
    }

    /** These actions, or passing. */
    public static List<Action> orPass(List<Action> actions) {
        return Few.<Action>from(actions).with(pass());
    }

    /** One action if it is possible, and otherwise none. */
    public static List<Action> when(boolean possible, Supplier<Action> action) {
        return possible ? Few.of(action.get()) : Few.of();
    }

    public Action labelled(Text text) {
        label = text;
        return this;
    }

    /** Adds a field. Its choice is built only when needed, from the fields before it. */
    public <T> Action field(Field<T> field, Function<Answer, Choice<T>> choice) {
        steps = steps.with(new Step(field, null, choice, false));
        return this;
    }

    /** Adds a field that the form has only in some cases. */
    public <T> Action fieldIf(Predicate<Answer> applies, Field<T> field, Function<Answer, Choice<T>> choice) {
        steps = steps.with(new Step(field, applies, choice, false));
        return this;
    }

    /** Adds a count that a sender may leave out, which means 0. Where the form does not have it, only 0 is accepted. */
    public Action countIf(Predicate<Answer> applies, Field<Integer> field, Function<Answer, Choice<Integer>> choice) {
        steps = steps.with(new Step(field, applies, choice, true));
        return this;
    }

    /** The price to show for a complete form. */
    public Action priced(ToIntFunction<Answer> total) {
        price = total;
        return this;
    }

    /** Warnings and reasons to show for a complete form. */
    public Action noting(Function<Answer, List<Text>> more) {
        Function<Answer, List<Text>> earlier = notes;
        notes = answer -> Few.<Text>from(earlier.apply(answer)).concat(more.apply(answer));
        return this;
    }

    /** Marks an any-time action that uses nothing up, so that the kernel caps how often it is sent. */
    public Action repeatable() {
        repeatable = true;
        return this;
    }

    public Action then(Consumer<Answer> effect) {
        handler = effect;
        return this;
    }

    /** Counts sending this action as a use of a power. Actions from an offer are credited by the dispatcher. */
    public Action creditedTo(Power source) {
        power = source;
        return this;
    }

    public String type() {
        return type;
    }

    public Text label() {
        return label != null ? label : Text.of("action." + type);
    }

    public boolean isRepeatable() {
        return repeatable;
    }

    public Optional<Power> power() {
        return Optional.ofNullable(power);
    }

    /** Runs the handler. The kernel calls this for an accepted answer. */
    public void perform(Answer answer) {
        handler.accept(answer);
    }

    Few<Step> steps() {
        return steps;
    }

    OptionalInt price(Answer answer) {
        return price == null ? OptionalInt.empty() : OptionalInt.of(price.applyAsInt(answer));
    }

    List<Text> notes(Answer answer) {
        return notes.apply(answer);
    }
}
