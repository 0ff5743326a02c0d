package org.sietch.testkit.sim;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.plugin.Bot;
import org.sietch.kernel.plugin.Profile;

/** Turns a plan and one game's seed into factions, modules and bot levels. */
final class Seating {
    private final Library library;
    private final Plan plan;
    private final Profile profile;
    private final Casting casting;
    private final Map<String, Bot> bots;

    /** Throws {@link IllegalArgumentException} if no game could be set up. */
    Seating(Library library, Plan plan, Casting casting) {
        this.casting = casting;
        bots = library.bots();
        this.library = library;
        this.plan = plan;
        profile = library.profile(plan.profile())
                .orElseThrow(() -> new IllegalArgumentException("There is no profile " + plan.profile() + "; there are "
                        + library.profiles().stream().map(Profile::id).toList()));
        Set<String> levels = new TreeSet<>(library.bots().keySet());
        levels.add(RandomBot.LEVEL);
        for (String level : plan.bots()) {
            if (!levels.contains(level))
                throw new IllegalArgumentException("There is no bot level " + level + "; there are " + levels);
        }
        if (plan.seats() < profile.minSeats() || plan.seats() > profile.maxSeats()) {
            throw new IllegalArgumentException("The profile " + profile.id() + " takes " + profile.minSeats() + " to "
                    + profile.maxSeats() + " seats, not " + plan.seats());
        }
        if (plan.factions().size() > plan.seats())
            throw new IllegalArgumentException(
                    plan.factions().size() + " factions do not fit in " + plan.seats() + " seats");
        setup(new SplittableRandom(plan.seed()));
    }

    Library library() {
        return library;
    }

    Setup setup(RandomGenerator random) {
        List<Library.Wish> wishes = IntStream.range(0, plan.seats())
                .mapToObj(seat -> new Library.Wish(
                        seat < plan.factions().size() ? plan.factions().get(seat) : null, true, null))
                .toList();
        return library.setup(profile, plan.rules(), wishes, modules(random), Setup.Pace.CONFIRM, random);
    }

    /** The seed alone decides the rotation, so that a game can be repeated by itself. */
    Map<Seat, String> levels(Setup setup, long seed) {
        Map<Seat, String> levels = new LinkedHashMap<>();
        for (Seat seat : setup.seats()) {
            levels.put(
                    seat,
                    plan.bots()
                            .get(Math.floorMod(seed + levels.size(), plan.bots().size())));
        }
        return levels;
    }

    /** A seat of the random level gets none. */
    Map<Seat, Bot> bots(Map<Seat, String> levels, long seed) {
        Map<Seat, Bot> seated = new HashMap<>();
        levels.forEach((seat, level) -> {
            Bot usual = bots.get(level);
            if (usual != null) seated.put(seat, casting.bot(level, usual, seat, seed));
        });
        return seated;
    }

    private List<String> modules(RandomGenerator random) {
        boolean all = plan.modules().equals(List.of(Plan.ALL_MODULES));
        if (!all && !plan.modules().equals(List.of(Plan.RANDOM_MODULES))) return plan.modules();
        return library.modules(profile).stream()
                .filter(module ->
                        library.closed(module, plan.rules(), plan.seats()).isEmpty())
                .filter(module -> all || random.nextBoolean())
                .toList();
    }
}
