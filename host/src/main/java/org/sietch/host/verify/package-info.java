/** Checks an exported game by playing it again. */
package org.sietch.host.verify;
