package org.sietch.host.bundles;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sietch.host.util.SetupException;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.DataFile;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.TextFile;
import org.sietch.kernel.plugin.BadData;
import org.sietch.kernel.plugin.Profile;

/** The profiles of the active bundles, and those that the distribution knows of even while their bundle is absent. */
public final class Profiles {
    private final List<Profile> known;

    /** One profile as clients see it. */
    public record Listing(
            String id,
            String name,
            Profile.Status status,
            boolean available,
            List<String> missing,
            List<Setup.Band> rules,
            int minSeats,
            int maxSeats,
            List<String> required,
            List<Faction> factions,
            List<ModuleChoice> modules) {}

    /** A faction that a profile may seat. */
    public record Faction(String id, String name) {}

    /** A module that a profile always has, or that a room may add. */
    public record ModuleChoice(String id, String name, boolean always, List<Closure> closed) {}

    /** A kind of game that cannot have a module. */
    public record Closure(Setup.Band rules, int seats, String reason) {}

    private Profiles(List<Profile> known) {
        this.known = known;
    }

    /** Reads every JSON file under a folder, if it exists. */
    public static Profiles knownFrom(Path folder) {
        if (!Files.isDirectory(folder)) return new Profiles(List.of());
        List<Profile> known = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(path -> path.toString().endsWith(".json"))
                    .sorted()
                    .toList()) {
                TextFile text = TextFile.of(file.toString(), Files.readAllBytes(file));
                known.addAll(List.of(new DataFile(text).as(Profile[].class)));
            }
        } catch (IOException | BadData e) {
            throw new SetupException("The profiles in " + folder + " cannot be read: " + e.getMessage(), e);
        }
        return new Profiles(known);
    }

    public Optional<Profile> find(Library library, String id) {
        return all(library).stream().filter(profile -> profile.id().equals(id)).findFirst();
    }

    public List<String> ids(Library library) {
        return all(library).stream().map(Profile::id).toList();
    }

    public List<Listing> list(Library library) {
        return all(library).stream().map(profile -> listing(library, profile)).toList();
    }

    /** Stable profiles first. A bundle's own word on a profile replaces the known copy. */
    private List<Profile> all(Library library) {
        Map<String, Profile> all = new LinkedHashMap<>();
        for (Profile profile : known) {
            // If all its bundles are here and none declares it, these versions no longer have that profile.
            if (!library.missing(profile).isEmpty()) all.put(profile.id(), profile);
        }
        library.profiles().forEach(profile -> all.put(profile.id(), profile));
        return all.values().stream()
                .sorted(Comparator.comparing(Profile::status)
                        .thenComparing(profile -> profile.bundles().size())
                        .thenComparing(Profile::id))
                .toList();
    }

    private static Listing listing(Library library, Profile profile) {
        List<String> missing = library.missing(profile);
        return new Listing(
                profile.id(),
                profile.name(),
                profile.status(),
                missing.isEmpty(),
                missing,
                profile.rules(),
                profile.minSeats(),
                profile.maxSeats(),
                profile.required(),
                library.factions(profile).stream()
                        .map(id -> new Faction(id, library.factionName(id)))
                        .toList(),
                library.modules(profile).stream()
                        .map(id -> choice(library, profile, id))
                        .toList());
    }

    private static ModuleChoice choice(Library library, Profile profile, String module) {
        List<Closure> closed = new ArrayList<>();
        for (Setup.Band band : profile.rules()) {
            IntStream.rangeClosed(profile.minSeats(), profile.maxSeats())
                    .forEach(seats -> library.closed(module, band, seats)
                            .ifPresent(reason -> closed.add(new Closure(band, seats, reason + "."))));
        }
        return new ModuleChoice(
                module, library.moduleName(module), profile.modules().contains(module), closed);
    }
}
