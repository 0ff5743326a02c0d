package org.sietch.api.bidding;

import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Place;

/**
 * What everyone knows about a card up for auction. Its origin decides its rules, never its face.
 *
 * @param origin {@link Acquisition#NORMAL}, or a bundle's own word
 * @param title what the table calls it
 * @param from where the card lies until it is sold
 * @param seller the seat that is paid, or null for a card from the deck
 * @param karama whether a Karama may take it, pay for it or back a bid on it
 */
public record Lot(
        String origin, Text title, Place from, @Nullable Seat seller, boolean karama) {}
