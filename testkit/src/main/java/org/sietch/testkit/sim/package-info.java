/** Seeded games between bots. */
package org.sietch.testkit.sim;
