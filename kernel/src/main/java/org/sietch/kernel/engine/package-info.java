/** Runs, saves and shows games. It serves the host and the testkit, and is not visible to bundles. */
package org.sietch.kernel.engine;
