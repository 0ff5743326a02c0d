package org.sietch.kernel.plugin;

import java.util.Optional;
import org.sietch.kernel.Setup;

/** What a game must be like for a module to be switched on. */
public record Needs(int minSeats, boolean advanced) {
    public static final Needs NOTHING = new Needs(0, false);

    /** Why a game does not meet them, as words that follow the module's name. */
    public Optional<String> unmet(Setup.Band band, int seats) {
        if (advanced && band != Setup.Band.ADVANCED) return Optional.of("is for the Advanced game only");
        return seats < minSeats ? Optional.of("needs at least " + minSeats + " seats") : Optional.empty();
    }
}
