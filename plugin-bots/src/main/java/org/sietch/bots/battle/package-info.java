/** Battle plans, weighed against the hands that the other side could hold. */
package org.sietch.bots.battle;
