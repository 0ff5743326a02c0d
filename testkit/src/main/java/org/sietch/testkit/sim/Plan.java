package org.sietch.testkit.sim;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.sietch.kernel.Setup;

/**
 * The options of {@code sietch simulate}.
 *
 * @param factions factions that must be seated; the other seats are drawn anew for each game
 * @param modules module ids, or the one word {@code all} or {@code random}
 * @param bots levels, dealt to the seats in turn and rotated from game to game
 * @param watched powers, by id, around whose deeds a sampled audit makes all its checks
 * @param command how a failure's command starts, such as {@code sietch simulate --plugins DIR}
 * @param patience how long a game may go without reaching a pause before it is abandoned
 */
public record Plan(
        String profile,
        Setup.Band rules,
        int seats,
        List<String> factions,
        List<String> modules,
        List<String> bots,
        int games,
        long seed,
        int threads,
        Scrutiny scrutiny,
        List<String> watched,
        String command,
        Duration patience) {
    public static final String ALL_MODULES = "all";
    public static final String RANDOM_MODULES = "random";

    private static final int MOST_GAMES = 1_000_000;
    private static final int MOST_THREADS = 1_024;

    /** Keeps runs with nearby seeds apart. Any number of levels up to 12 divides it with a remainder of 1. */
    private static final long SEED_STRIDE = 999_999_001L;

    /** How closely games are audited. */
    public enum Scrutiny {
        NONE,
        /** What {@code --audit} means: conservation and limits at every pause, the rest at a seeded sample. */
        SAMPLED,
        EVERY_PAUSE
    }

    public Plan {
        if (games < 1) throw new IllegalArgumentException("There must be at least 1 game, not " + games);
        if (threads < 1) throw new IllegalArgumentException("There must be at least 1 thread, not " + threads);
        if (games > MOST_GAMES)
            throw new IllegalArgumentException("There can be at most " + MOST_GAMES + " games, not " + games);
        if (threads > MOST_THREADS)
            throw new IllegalArgumentException("There can be at most " + MOST_THREADS + " threads, not " + threads);
        if (bots.isEmpty()) throw new IllegalArgumentException("There must be at least one bot level");
        factions = List.copyOf(factions);
        modules = List.copyOf(modules);
        bots = List.copyOf(bots);
    }

    /** Starts from one Advanced game of six random bots, with seed 1, on one thread, unaudited. */
    public static Builder of(String profile) {
        return new Builder(profile);
    }

    Plan withSeed(long other) {
        return new Plan(
                profile, rules, seats, factions, modules, bots, games, other, threads, scrutiny, watched, command,
                patience);
    }

    /** The seed that decides everything about one game of this run. */
    long seedOf(int game) {
        return seed + game * SEED_STRIDE;
    }

    /** The command that plays one game of this run by itself. */
    String repeating(int game) {
        return command + " --profile " + profile + " --rules " + rules.name().toLowerCase(Locale.ROOT) + " --seats "
                + seats + option("factions", factions) + option("modules", modules) + option("bots", bots)
                + " --games 1 --seed " + seedOf(game) + (scrutiny == Scrutiny.NONE ? "" : " --audit");
    }

    private static String option(String name, List<String> values) {
        return values.isEmpty() ? "" : " --" + name + " " + String.join(",", values);
    }

    /** Collects the options that differ from the defaults. */
    public static final class Builder {
        private final String profile;
        private Setup.Band rules = Setup.Band.ADVANCED;
        private int seats = 6;
        private List<String> factions = List.of();
        private List<String> modules = List.of();
        private List<String> bots = List.of(RandomBot.LEVEL);
        private int games = 1;
        private long seed = 1;
        private int threads = 1;
        private Scrutiny scrutiny = Scrutiny.NONE;
        private List<String> watched = List.of();
        private String command = "sietch simulate";
        private Duration patience = Duration.ofSeconds(60);

        private Builder(String profile) {
            this.profile = profile;
        }

        public Builder rules(Setup.Band value) {
            rules = value;
            return this;
        }

        public Builder seats(int value) {
            seats = value;
            return this;
        }

        public Builder factions(List<String> value) {
            factions = value;
            return this;
        }

        public Builder modules(List<String> value) {
            modules = value;
            return this;
        }

        public Builder bots(List<String> value) {
            bots = value;
            return this;
        }

        public Builder games(int value) {
            games = value;
            return this;
        }

        public Builder seed(long value) {
            seed = value;
            return this;
        }

        public Builder threads(int value) {
            threads = value;
            return this;
        }

        public Builder scrutiny(Scrutiny value) {
            scrutiny = value;
            return this;
        }

        public Builder watched(List<String> value) {
            watched = List.copyOf(value);
            return this;
        }

        public Builder command(String value) {
            command = value;
            return this;
        }

        public Builder patience(Duration value) {
            patience = value;
            return this;
        }

        public Builder audit(boolean on) {
            return scrutiny(on ? Scrutiny.SAMPLED : Scrutiny.NONE);
        }

        public Plan build() {
            return new Plan(
                    profile, rules, seats, factions, modules, bots, games, seed, threads, scrutiny, watched, command,
                    patience);
        }
    }
}
