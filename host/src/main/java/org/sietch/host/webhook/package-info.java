/** Posts a room's public news to a chat service, on threads of its own. */
package org.sietch.host.webhook;
