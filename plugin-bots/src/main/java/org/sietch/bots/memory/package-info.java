/** What a seat can work out from its own chronicle. */
package org.sietch.bots.memory;
