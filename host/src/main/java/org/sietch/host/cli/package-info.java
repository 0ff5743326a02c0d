/** The {@code sietch} command. It exits with 0 when done, 1 when a check failed and 2 on wrong usage. */
package org.sietch.host.cli;
