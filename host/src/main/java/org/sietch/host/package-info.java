/** The server: it puts bundles, storage, rooms and HTTP together. */
package org.sietch.host;
