package org.sietch.host.rooms;

import org.jspecify.annotations.Nullable;

/**
 * Who sent a request.
 *
 * @param tokenHash null for a spectator
 * @param admin whether it is the admin token, which shows no more of a game than a spectator sees
 */
public record Caller(@Nullable String tokenHash, boolean admin) {}
