package org.sietch.kernel.engine;

import java.util.Map;
import org.sietch.kernel.custody.Piece;

/** How many there are of every piece and every good, wherever they lie. A good that adds up to nothing is left out. */
public record Inventory(Map<Piece, Integer> pieces, Map<String, Integer> goods) {}
