/** The Homeworld of a faction, whose state any bundle may ask for. */
package org.sietch.api.homeworld;
