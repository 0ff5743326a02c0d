package org.sietch.kernel.engine;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import org.sietch.kernel.prompt.Input;

/**
 * How often a game has gone back, by undo or rewind. Events that clients see carry it, so that an answer to a question
 * from before is stale. Stored inputs do not, so the game's record reads as if it had gone straight through.
 */
record Take(@JsonValue int number) {
    static final Take FIRST = new Take(0);

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    Take {}

    Take next() {
        return new Take(number + 1);
    }

    String mark(String event) {
        return number == 0 ? event : prefix() + event;
    }

    String unmark(String event) {
        return number != 0 && event.startsWith(prefix()) ? event.substring(prefix().length()) : event;
    }

    Input mark(Input input) {
        return number == 0 ? input : new Input(input.seat(), mark(input.event()), input.type(), input.fields());
    }

    Input unmark(Input input) {
        return number == 0 ? input : new Input(input.seat(), unmark(input.event()), input.type(), input.fields());
    }

    private String prefix() {
        return "t" + number + "-";
    }
}
