package org.sietch.host.rooms;

import java.util.Set;
import org.sietch.kernel.Seat;

/** The seats that bots play, and those that need a view. A seat whose player is away is among both. */
record Players(Set<Seat> bots, Set<Seat> people) {}
