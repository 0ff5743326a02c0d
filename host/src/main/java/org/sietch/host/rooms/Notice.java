package org.sietch.host.rooms;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened to a room, at a time in milliseconds since 1970. Everyone at the table is told.
 *
 * @param table true unless an admin did it
 * @param seat the seat that it is about, if any; the text then begins with "Seat" and its number from 1
 */
public record Notice(
        long at,
        String text,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean table,
        @Nullable Integer seat) {}
