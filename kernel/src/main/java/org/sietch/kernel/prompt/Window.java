package org.sietch.kernel.prompt;

import java.util.List;
import java.util.function.Function;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;

/**
 * A pause in which several seats may respond to something announced.
 *
 * @param topic the id of what it is about, such as a power
 * @param responders picks who is asked; it is given the public table, so the pause can betray no secret
 */
public record Window(WindowKind kind, String topic, Text title, Function<Table, List<Seat>> responders) {}
