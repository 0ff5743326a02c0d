package org.sietch.host.rooms;

/** Something that an admin did to a game, at a time in milliseconds since 1970. Everyone at the table is told. */
public record Notice(long at, String text) {}
