/** Writes a modder's first project from the distribution's templates. */
package org.sietch.host.kit;
