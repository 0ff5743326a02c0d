/** What sets the levels apart: their skills, their weights and how exactly they judge. */
package org.sietch.bots.level;
