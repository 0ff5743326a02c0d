/** Shipments, their routes and fees, and moves on the map. */
package org.sietch.api.shipping;
