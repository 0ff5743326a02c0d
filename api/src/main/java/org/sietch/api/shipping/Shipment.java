package org.sietch.api.shipping;

import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.kernel.Seat;

/**
 * The public terms of a shipment.
 *
 * @param from the territory it leaves, or null for reserves
 * @param to null for reserves
 * @param count how many forces it is priced as
 */
public record Shipment(
        Seat shipper,
        Route route,
        @Nullable Territory from,
        @Nullable Location to,
        int count) {}
