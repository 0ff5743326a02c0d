/** Loads bundles into Apache Felix, follows the plugins folder, and keeps each jar for as long as a game needs it. */
package org.sietch.host.bundles;
