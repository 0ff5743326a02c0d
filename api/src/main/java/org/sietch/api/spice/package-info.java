/** Where spice lies, what a seat may spend, and the way of a payment to whoever receives it. */
package org.sietch.api.spice;
