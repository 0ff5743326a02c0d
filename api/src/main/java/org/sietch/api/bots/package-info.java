/** How a bundle teaches bots its own actions, so that no bot has to name an expansion. */
package org.sietch.api.bots;
