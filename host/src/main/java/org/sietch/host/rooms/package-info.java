/** Rooms and their games. Each room does one thing at a time, and stores a change before anyone hears of it. */
package org.sietch.host.rooms;
