package org.sietch.kernel.engine;

import org.sietch.kernel.Audience;

/** A secret that a rule let an audience learn. Two games that differ may look different only after one of these. */
public record Disclosure(Audience audience, String secret) {}
