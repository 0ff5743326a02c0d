package org.sietch.testkit.sim;

import org.sietch.kernel.Seat;
import org.sietch.kernel.plugin.Bot;

/** Picks the bot for one seat of one game. */
@FunctionalInterface
interface Casting {
    /** Each seat is played by its level's own bot. */
    Casting USUAL = (level, usual, seat, seed) -> usual;

    Bot bot(String level, Bot usual, Seat seat, long seed);
}
