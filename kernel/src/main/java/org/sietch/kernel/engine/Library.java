package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.plugin.Bot;
import org.sietch.kernel.plugin.Needs;
import org.sietch.kernel.plugin.Plugin;
import org.sietch.kernel.plugin.Profile;

/** A fixed set of bundle versions: the profiles they make playable, and the rules of any game among them. */
public final class Library {
    /** Of one feature, for different setups. */
    private static final int MOST_DECLARATIONS_KEPT = 16;

    final List<Manifest> manifests;
    final Json json;
    final boolean traced;
    private final Map<List<String>, Texts> textsByBundles;
    private final Map<Use, List<Declaration>> declarations;

    private record Use(Feature feature, @Nullable Seat faction) {}

    /**
     * A seat as a room asks for it.
     *
     * @param faction null to draw one
     * @param position a place at the table, counted from 1, or null to draw one
     */
    public record Wish(
            @Nullable String faction, boolean bot, @Nullable Integer position) {}

    /** Throws {@link IllegalArgumentException} if two bundles declare the same id. */
    public Library(Collection<Manifest> bundles) {
        json = new Json();
        traced = false;
        textsByBundles = new ConcurrentHashMap<>();
        declarations = new ConcurrentHashMap<>();
        manifests =
                bundles.stream().sorted(Comparator.comparing(Manifest::name)).toList();
        requireDistinct("bundle", manifest -> List.of(manifest.name()));
        requireDistinct("faction", manifest -> manifest.factions.keySet());
        requireDistinct("module", manifest -> manifest.modules.keySet());
        requireDistinct("bot level", manifest -> manifest.bots.keySet());
        requireDistinct(
                "profile",
                manifest -> manifest.profiles().stream().map(Profile::id).toList());
    }

    private Library(Library plain) {
        manifests = plain.manifests;
        json = plain.json;
        textsByBundles = plain.textsByBundles;
        declarations = plain.declarations;
        traced = true;
    }

    /** The same bundles, for games that record the deeds and disclosures that the audit reads. */
    public Library traced() {
        return new Library(this);
    }

    public static Library of(Plugin... plugins) {
        List<Manifest> bundles = Arrays.stream(plugins).map(Manifest::new).toList();
        bundles.forEach(bundle -> bundle.requireKnownNames(bundles));
        return new Library(bundles);
    }

    /** By name. */
    public List<Manifest> bundles() {
        return manifests;
    }

    public List<Profile> profiles() {
        return manifests.stream()
                .flatMap(manifest -> manifest.profiles().stream())
                .toList();
    }

    public Optional<Profile> profile(String id) {
        return profiles().stream().filter(profile -> profile.id().equals(id)).findFirst();
    }

    /** The bundles that a profile needs and this library lacks. */
    public List<String> missing(Profile profile) {
        return profile.bundles().stream()
                .filter(name ->
                        manifests.stream().noneMatch(manifest -> manifest.name().equals(name)))
                .toList();
    }

    /** Every faction that a room of this profile may seat. */
    public List<String> factions(Profile profile) {
        return offered(
                profile,
                Stream.concat(profile.required().stream(), profile.factions().stream()),
                manifest -> manifest.factions);
    }

    /** Every module that a room of this profile has or may switch on. */
    public List<String> modules(Profile profile) {
        return offered(profile, profile.modules().stream(), manifest -> manifest.modules);
    }

    public String factionName(String id) {
        return name("faction", id);
    }

    public String moduleName(String id) {
        return name("module", id);
    }

    public Needs needs(String module) {
        return manifests.stream()
                .map(manifest -> manifest.needs.get(module))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(Needs.NOTHING);
    }

    /** Why a game of this band and size cannot have a module. */
    public Optional<String> closed(String module, Setup.Band band, int seats) {
        return needs(module).unmet(band, seats).map(reason -> "The module " + moduleName(module) + " " + reason);
    }

    public Map<String, Bot> bots() {
        Map<String, Bot> bots = new LinkedHashMap<>();
        manifests.forEach(manifest -> bots.putAll(manifest.bots));
        return bots;
    }

    /** The profile gate: checks a room's wishes and deals the open factions. Throws {@link IllegalArgumentException}. */
    public Setup setup(
            Profile profile,
            Setup.Band band,
            List<Wish> wishes,
            List<String> modules,
            Setup.Pace pace,
            RandomGenerator random) {
        String name = "The profile " + profile.id();
        require(missing(profile).isEmpty(), name + " needs the bundles " + missing(profile));
        require(profile.rules().contains(band), name + " has no " + band.name().toLowerCase(Locale.ROOT) + " rules");
        require(
                wishes.size() >= profile.minSeats() && wishes.size() <= profile.maxSeats(),
                name + " takes " + profile.minSeats() + " to " + profile.maxSeats() + " seats, not " + wishes.size());
        List<String> offered = modules(profile);
        for (String module : modules) {
            if (!offered.contains(module))
                throw new IllegalArgumentException(name + " has no module " + module + "; it has " + offered);
        }
        List<String> inPlay = Stream.concat(profile.modules().stream(), modules.stream())
                .distinct()
                .toList();
        for (String module : inPlay) closed(module, band, wishes.size()).ifPresent(reason -> require(false, reason));
        List<Integer> positions =
                wishes.stream().map(Wish::position).filter(Objects::nonNull).toList();
        require(
                positions.stream()
                                .distinct()
                                .filter(at -> at >= 1 && at <= profile.maxSeats())
                                .count()
                        == positions.size(),
                "Positions must be different numbers from 1 to " + profile.maxSeats());

        List<String> drawn = draw(profile, wishes, random);
        List<Setup.Player> players = new ArrayList<>();
        for (Wish wish : wishes) {
            String faction = wish.faction() != null ? wish.faction() : drawn.remove(random.nextInt(drawn.size()));
            players.add(new Setup.Player(new Seat(faction), wish.bot(), wish.position()));
        }
        return new Setup(profile.id(), band, List.copyOf(players), inPlay, pace);
    }

    /** The rules of one game. Throws {@link GameFailure} if a bundle is missing or cannot declare them. */
    public Ruleset rules(Setup setup) {
        try {
            return new Ruleset(this, setup);
        } catch (RuntimeException | LinkageError e) {
            throw GameFailure.of("The rules cannot be put together", e);
        }
    }

    Declaration declared(Feature feature, Setup setup, @Nullable Seat faction) {
        List<Declaration> known =
                declarations.computeIfAbsent(new Use(feature, faction), use -> new CopyOnWriteArrayList<>());
        for (Declaration declaration : known) {
            if (declaration.serves(setup)) return declaration;
        }
        Declaration fresh = new Declaration(feature, setup, faction);
        if (fresh.servesOtherGames() && known.size() < MOST_DECLARATIONS_KEPT) known.add(fresh);
        return fresh;
    }

    Texts texts(List<Manifest> inPlay) {
        return textsByBundles.computeIfAbsent(
                inPlay.stream().map(Manifest::name).toList(), names -> new Texts(inPlay));
    }

    private String name(String kind, String id) {
        return manifests.stream()
                .map(manifest -> manifest.texts.get(kind + "." + id))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(id);
    }

    private List<String> draw(Profile profile, List<Wish> wishes, RandomGenerator random) {
        List<String> all = factions(profile);
        List<String> pool = new ArrayList<>(all);
        List<String> named =
                wishes.stream().map(Wish::faction).filter(Objects::nonNull).toList();
        for (String faction : named) {
            require(
                    all.contains(faction),
                    "The profile " + profile.id() + " has no faction " + faction + "; it has " + all);
            require(pool.remove(faction), "Two seats ask for " + faction);
        }
        int open = wishes.size() - named.size();
        List<String> drawn = new ArrayList<>(profile.required());
        drawn.removeAll(named);
        pool.removeAll(drawn);
        require(drawn.size() <= open, "The profile " + profile.id() + " needs a seat for " + drawn);
        require(drawn.size() + pool.size() >= open, "There are too few factions for " + wishes.size() + " seats");
        while (drawn.size() < open) drawn.add(pool.remove(random.nextInt(pool.size())));
        return drawn;
    }

    private List<String> offered(
            Profile profile, Stream<String> listed, Function<Manifest, Map<String, Feature>> installed) {
        Stream<String> more = manifests.stream()
                .filter(manifest -> profile.open())
                .flatMap(manifest -> installed.apply(manifest).keySet().stream());
        return Stream.concat(listed, more).distinct().toList();
    }

    private void requireDistinct(String what, Function<Manifest, Collection<String>> ids) {
        Map<String, String> owners = new HashMap<>();
        for (Manifest manifest : manifests) {
            for (String id : ids.apply(manifest)) {
                String other = owners.put(id, manifest.name());
                require(
                        other == null,
                        "The " + what + " " + id + " is declared by both " + other + " and " + manifest.name());
            }
        }
    }

    private static void require(boolean condition, String message) {
        if (!condition) throw new IllegalArgumentException(message);
    }
}
