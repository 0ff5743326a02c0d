/** The map: territories, their locations, and the lands that bundles add to it. */
package org.sietch.api.board;
