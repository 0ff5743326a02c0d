/** What outlives the process, in SQLite or PostgreSQL. It knows nothing of what the JSON means. */
package org.sietch.host.store;
