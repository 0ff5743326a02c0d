/** What outlives the process: rooms, games and pinned jars, in SQLite. It knows nothing of what the JSON means. */
package org.sietch.host.store;
