/** Auctions and purchases of treachery cards, in parts from which a bundle can build its own. */
package org.sietch.api.bidding;
