/** The phases and setup, the order in which seats act, alliances and victory. */
package org.sietch.api.turn;
