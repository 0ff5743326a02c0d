/** What a seat can work out from its own chronicle. It is read anew for each decision that needs it. */
package org.sietch.bots.memory;
