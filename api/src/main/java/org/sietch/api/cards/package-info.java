/** The treachery deck and the hands, Karama, and the questions that Truthtrance can ask. */
package org.sietch.api.cards;
