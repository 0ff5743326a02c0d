package org.sietch.api.cards;

import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Piece;

/** A piece that a seat holds, or would hold. */
public record Holding(Seat seat, Piece piece) {}
