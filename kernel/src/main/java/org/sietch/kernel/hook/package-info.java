/** The points where bundles change one another's rules, and the powers that hook into them. */
package org.sietch.kernel.hook;
