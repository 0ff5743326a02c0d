package org.sietch.api.battle;

import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Seat;

/**
 * How a battle ended.
 *
 * @param winner null after an explosion or two traitors
 */
public record Result(Battle battle, @Nullable Seat winner, boolean byTraitor) {}
