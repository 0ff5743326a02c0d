/** Nexus cards, and effects that ask for one without giving away who holds it. */
package org.sietch.api.nexus;
