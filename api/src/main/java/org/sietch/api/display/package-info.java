/** What a bundle adds to the picture of the table, so that it needs no browser code. */
package org.sietch.api.display;
