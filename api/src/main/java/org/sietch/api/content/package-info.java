/** Factions, leaders, forces and cards as they are printed, and the data file that a bundle reads them from. */
package org.sietch.api.content;
