package org.sietch.testkit.scenario;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.sietch.api.forces.Forces;
import org.sietch.kernel.Seat;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Allocation;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.OneOf;
import org.sietch.kernel.prompt.Option;
import org.sietch.kernel.prompt.Prompt;
import org.sietch.kernel.prompt.Refusal;
import org.sietch.kernel.prompt.SomeOf;

/**
 * One seat of a scenario. Fields are given as name, value, name, value. One that is left out takes its preset. A
 * number given for an allocation is taken from its slots in order, and a territory with one location stands for it.
 */
public final class Actor {
    private final Play play;
    private final Seat seat;

    Actor(Play play, Seat seat) {
        this.play = play;
        this.seat = seat;
    }

    /** Sends an action of this seat's prompt, or else an any-time action. */
    public Play sends(String type, Object... fields) {
        try {
            return play.apply(input(type, fields));
        } catch (Refusal refusal) {
            return play.check(
                    false,
                    seat.id() + " to send " + type + Arrays.toString(fields) + ", but: "
                            + play.words(refusal.reason()));
        }
    }

    /** Fails unless the game refuses this action. Returns the reason. */
    public String isRefused(String type, Object... fields) {
        try {
            play.match().apply(input(type, fields));
        } catch (Refusal refusal) {
            play.check(
                    refusal.kind() != Refusal.Kind.MALFORMED,
                    "a well-formed action, but: " + play.words(refusal.reason()));
            return play.words(refusal.reason());
        }
        play.check(false, "a refusal of " + type + Arrays.toString(fields) + " from " + seat.id());
        return "";
    }

    /** The types of action open to this seat: its prompt's, then its any-time ones. */
    public List<String> actions() {
        return forms().map(Draft::type).toList();
    }

    /** The ids of the open options of one field, after the given ones. */
    public List<String> options(String type, String field, Object... earlier) {
        Choice<?> choice = choice(type, field, earlier);
        if (choice instanceof OneOf<?> one)
            return one.open().stream().map(Option::id).toList();
        if (choice instanceof SomeOf<?> some)
            return some.options().stream().map(Option::id).toList();
        return ((Allocation<?>) choice)
                .slots().stream().map(slot -> slot.option().id()).toList();
    }

    public Choice<?> choice(String type, String field, Object... earlier) {
        Draft draft = fill(required(type), earlier, field);
        play.check(!draft.complete(), type + " to have the field " + field);
        return draft.choice();
    }

    /** The form that a client would be shown for these values, as JSON: its price, notes and closed options. */
    public String draft(String type, Object... fields) {
        return play.match().draft(fill(required(type), fields, "").input());
    }

    /** The input that {@link #sends} would apply. Throws {@link Refusal}. */
    public Input input(String type, Object... fields) {
        Pause pause = play.match().pause();
        String event = pause.prompt(seat).map(Prompt::event).or(pause::event).orElse("");
        return form(type).map(form -> fill(form, fields, "").input()).orElse(new Input(seat, event, type, Map.of()));
    }

    /** Passes, or says it is done. */
    public Play passes() {
        String pass = play.match()
                .pause()
                .window()
                .map(window -> window.kind().pass())
                .orElse(Action.PASS);
        return sends(form("done").isPresent() ? "done" : pass);
    }

    /** Plays a Karama in the window on this power. */
    public Play cancels(String power) {
        play.expectWindow(power);
        return sends("cancel");
    }

    public Play bids(int amount) {
        return sends("bid", "amount", amount);
    }

    public Play ships(int forces, String to) {
        return sends("ship", "to", to, "forces", forces);
    }

    public Play moves(int forces, String from, String to) {
        return sends("move", "from", from, "to", to, "forces", forces);
    }

    /** Seals a battle plan. The leader may be a card or {@code none}; further fields are {@code weapon} and so on. */
    public Play plans(Number dial, String leader, Object... more) {
        return sends(
                "battle-plan",
                Stream.concat(Stream.of("dial", dial, "leader", leader), Arrays.stream(more))
                        .toArray());
    }

    private Stream<Draft> forms() {
        Pause pause = play.match().pause();
        return Stream.concat(
                pause.prompt(seat).stream().flatMap(prompt -> prompt.actions().stream()), pause.anytime(seat).stream());
    }

    private Optional<Draft> form(String type) {
        return forms().filter(form -> form.type().equals(type)).findFirst();
    }

    private Draft required(String type) {
        play.check(form(type).isPresent(), seat.id() + " to be offered " + type);
        return form(type).orElseThrow();
    }

    private Draft fill(Draft form, Object[] fields, String stopAt) {
        Map<Object, Object> given = new HashMap<>();
        for (int i = 0; i < fields.length; i += 2) given.put(fields[i], fields[i + 1]);
        Draft draft = form;
        while (!draft.complete() && !draft.field().name().equals(stopAt)) {
            Choice<?> choice = draft.choice();
            Optional<Object> value = Optional.ofNullable(
                            given.remove(draft.field().name()))
                    .map(it -> json(choice, it))
                    .or(choice::preset);
            play.check(value.isPresent(), "a value for " + draft.field().name() + " of " + form.type());
            draft = draft.with(value.orElseThrow());
        }
        play.check(given.isEmpty(), form.type() + " to have the fields " + given.keySet());
        return draft;
    }

    private static Object json(Choice<?> choice, Object value) {
        if (choice instanceof Allocation<?> allocation && value instanceof Integer total) {
            Map<String, Integer> counts = new LinkedHashMap<>(allocation.fill(total));
            // Too many must be refused, not quietly cut down.
            counts.merge(allocation.slots().get(0).option().id(), total - Forces.total(counts), Integer::sum);
            return counts;
        }
        if (!(choice instanceof OneOf<?> one)) return value;
        String id = value.toString();
        List<String> inside = one.options().stream()
                .map(Option::id)
                .filter(option -> option.startsWith(id + ":"))
                .toList();
        return inside.size() == 1 ? inside.get(0) : id;
    }
}
