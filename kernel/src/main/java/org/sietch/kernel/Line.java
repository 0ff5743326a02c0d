package org.sietch.kernel;

/** One line of the chronicle. */
public record Line(int turn, String phase, Audience audience, Text text) {}
