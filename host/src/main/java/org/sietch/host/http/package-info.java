/** The HTTP API, the live socket and the site. Nothing here blocks the event loop or knows a rule. */
package org.sietch.host.http;
