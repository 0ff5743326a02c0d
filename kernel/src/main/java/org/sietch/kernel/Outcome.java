package org.sietch.kernel;

import java.util.List;

/** How a game ended. */
public record Outcome(List<Seat> winners, Text reason) {}
