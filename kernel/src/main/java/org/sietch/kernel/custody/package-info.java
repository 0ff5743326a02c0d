/** Pieces, the places that hold them, and who may look. */
package org.sietch.kernel.custody;
