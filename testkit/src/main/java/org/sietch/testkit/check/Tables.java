package org.sietch.testkit.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Manifest;
import org.sietch.kernel.plugin.Profile;
import org.sietch.testkit.sim.Plan;
import org.sietch.testkit.sim.RandomBot;

/** Sets up games with a bundle in play. The seed alone decides each, and seeds in a row go through all the company. */
final class Tables {
    private static final String NORMAL = "normal";

    private final Manifest bundle;
    private final Library library;
    private final Profile profile;

    Tables(Manifest bundle, Library library) {
        this.bundle = bundle;
        this.library = library;
        profile = library.profiles().stream()
                .filter(each -> each.open() && library.missing(each).isEmpty())
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "No installed bundle has an open profile to play it in. Install the base game."));
    }

    /** Odd seeds are full Advanced tables with every module. Even ones vary the band, the size and the modules. */
    Plan.Builder plan(long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        boolean full = Math.floorMod(seed, 2) == 1;
        boolean advanced =
                full || Math.floorMod(seed, 4) == 0 || !profile.rules().contains(Setup.Band.BASIC);
        Setup.Band band =
                advanced && profile.rules().contains(Setup.Band.ADVANCED) ? Setup.Band.ADVANCED : Setup.Band.BASIC;
        int seats = full ? profile.maxSeats() : random.nextInt(profile.minSeats(), profile.maxSeats() + 1);
        List<String> factions = factions(seed, seats);
        List<String> modules = library.modules(profile).stream()
                .filter(module -> library.closed(module, band, factions.size()).isEmpty())
                .filter(module -> full || bundle.modules().containsKey(module) || random.nextBoolean())
                .toList();
        return Plan.of(profile.id())
                .rules(band)
                .seats(factions.size())
                .factions(factions)
                .modules(modules)
                .bots(levels(seed))
                .seed(seed);
    }

    private List<String> factions(long seed, int seats) {
        List<String> own = new ArrayList<>(bundle.factions().keySet());
        List<String> others = new ArrayList<>(library.factions(profile));
        others.removeAll(own);
        Collections.rotate(own, Long.hashCode(seed));
        Collections.rotate(others, -Long.hashCode(seed / 2) * (profile.maxSeats() - 1) - Math.floorMod(seed, 2));
        // A bundle's modules must also work without its factions.
        boolean absent = !bundle.modules().isEmpty() && Math.floorMod(seed, 8) == 7;
        return Stream.of(profile.required(), absent ? List.<String>of() : own, others)
                .flatMap(List::stream)
                .distinct()
                .limit(seats)
                .toList();
    }

    /** Random bots try the odd corners, and only the others follow a bundle's advice. */
    private List<String> levels(long seed) {
        List<String> levels = new ArrayList<>(bundle.botLevels());
        if (Math.floorMod(seed, 3) == 2 && library.bots().containsKey(NORMAL)) levels.add(NORMAL);
        else levels.add(RandomBot.LEVEL);
        return levels;
    }
}
