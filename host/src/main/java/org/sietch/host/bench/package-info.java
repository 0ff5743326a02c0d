/** Measures a real server, which it starts as a process of its own on a free loopback port and stops again. */
package org.sietch.host.bench;
