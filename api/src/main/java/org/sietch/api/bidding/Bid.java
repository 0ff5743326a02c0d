package org.sietch.api.bidding;

import org.sietch.kernel.Seat;

/**
 * A bid, as its bidder knows it.
 *
 * @param pledged the part that the ally's pledge will pay
 * @param onCredit whether it is more than the bidder can pay, and so rests on a Karama
 */
public record Bid(Seat seat, int amount, int pledged, boolean onCredit) {}
