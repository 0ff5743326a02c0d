/** Advice on the actions of the base game, by subject. */
package org.sietch.bots.play;
