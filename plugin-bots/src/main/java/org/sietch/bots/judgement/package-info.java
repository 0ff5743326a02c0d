/** What cards, forces and territories are worth to one seat, in spice, as far as its view tells. */
package org.sietch.bots.judgement;
