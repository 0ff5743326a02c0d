package org.sietch.api.cards;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.sietch.kernel.Named;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Registry;

/**
 * Something that Truthtrance can ask and the server can answer (TRUTH-8). Its wording is the text {@code
 * question.ID}, with the subject as {0} and the number as {1}; its name is {@code ask.ID}.
 *
 * @param askable whether it can be put to a seat, judged from the public table
 * @param subjects what it can be about, from the public table; empty if it needs no subject
 * @param most the greatest number it can name, or 0 if it needs none
 */
public record FactQuestion(
        String id, BiPredicate<Table, Seat> askable, Function<Table, List<Text>> subjects, int most, Test test)
        implements Named {
    /** The questions of this game. */
    public static final Registry<FactQuestion> ALL = Registry.of("fact question", FactQuestion::id);

    /** Finds the true answer. The subject is an id, or empty. */
    @FunctionalInterface
    public interface Test {
        /** Whether the answer is yes. */
        boolean holds(Table truth, Seat asked, String subject, int number);
    }

    @Override
    public Text text() {
        return Text.of("ask." + id);
    }
}
