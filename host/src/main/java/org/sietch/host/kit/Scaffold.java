package org.sietch.host.kit;

import com.fasterxml.jackson.databind.cfg.PackageVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sietch.host.util.Resources;
import org.sietch.host.util.SetupException;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Manifest;
import org.sietch.kernel.engine.TextFile;

/** One new project. Its files are those of {@code templates/common} and of its kind, with each {@code __word__} filled in. */
public final class Scaffold {
    private static final Pattern BLANK = Pattern.compile("__([A-Za-z-]+)__");

    private final ProjectName name;
    private final Map<String, String> values = new HashMap<>();
    private final Map<String, String> files = new TreeMap<>();

    /** What the project holds. */
    public enum Kind {
        FACTION,
        RULE
    }

    /** Throws {@link SetupException} if the distribution in {@code home} lacks the kit. */
    public Scaffold(Path home, ProjectName name, Kind kind) throws IOException {
        this.name = name;
        for (String part : List.of("templates", "repository")) {
            if (!Files.isDirectory(home.resolve(part)))
                throw new SetupException("This distribution has no folder " + home.resolve(part));
        }
        values.put("id", name.id());
        values.put("Name", name.title());
        values.put("Class", name.className());
        values.put("RULE", name.rulePrefix());
        values.put("package", name.packageName());
        values.put("folder", name.packageName().replace('.', '/'));
        values.put(
                "home",
                home.toAbsolutePath()
                        .normalize()
                        .toString()
                        .replace("&", "&amp;")
                        .replace("<", "&lt;"));
        values.put("version", Resources.version());
        values.put("jackson", PackageVersion.VERSION.toString());
        read(home.resolve("templates/common"));
        read(home.resolve("templates").resolve(kind.name().toLowerCase(Locale.ROOT)));
    }

    /** Throws {@link SetupException} if writing there could overwrite something. */
    public static void requireEmpty(Path folder) {
        if (!Files.exists(folder)) return;
        if (!Files.isDirectory(folder))
            throw new SetupException(folder + " is a file. Name a new or empty folder with --dir.");
        try (Stream<Path> inside = Files.list(folder)) {
            if (inside.findAny().isPresent())
                throw new SetupException("The folder " + folder + " is not empty. Name a new or empty one with --dir.");
        } catch (IOException e) {
            throw new SetupException("The folder " + folder + " cannot be read: " + e, e);
        }
    }

    /** What an installed bundle has that the project would declare again. */
    public Optional<String> clashIn(Library installed) {
        List<String> keys = files.entrySet().stream()
                .filter(file -> file.getKey().endsWith(".properties"))
                .flatMap(file -> new TextFile(file.getKey(), file.getValue()).asProperties().keySet().stream())
                .toList();
        for (Manifest bundle : installed.bundles()) {
            Optional<String> clash = clashWith(bundle, keys);
            if (clash.isPresent()) return clash.map(what -> bundle.name() + " " + what);
        }
        return Optional.empty();
    }

    public void writeTo(Path folder) {
        try {
            for (Map.Entry<String, String> file : files.entrySet()) {
                Path target = folder.resolve(file.getKey());
                Files.createDirectories(target.toAbsolutePath().getParent());
                Files.writeString(target, file.getValue());
            }
        } catch (IOException e) {
            throw new SetupException("The project cannot be written to " + folder + ": " + e, e);
        }
    }

    private Optional<String> clashWith(Manifest bundle, List<String> keys) {
        if (bundle.name().equals(name.bundle())) return Optional.of("is installed");
        if (bundle.factions().containsKey(name.id())) return Optional.of("has a faction of that id");
        if (bundle.modules().containsKey(name.id())) return Optional.of("has a module of that id");
        if (bundle.reference().containsKey(name.id())) return Optional.of("has a reference page of that id");
        if (bundle.reference().values().stream().anyMatch(page -> page.contains("**" + name.rulePrefix() + "-")))
            return Optional.of("has rules that start with " + name.rulePrefix());
        return keys.stream().filter(bundle.texts()::containsKey).findFirst().map(key -> "has the text " + key);
    }

    private void read(Path template) throws IOException {
        try (Stream<Path> all = Files.walk(template)) {
            for (Path file : all.filter(Files::isRegularFile).toList())
                files.put(fill(template.relativize(file).toString()), fill(Files.readString(file)));
        }
    }

    private String fill(String text) {
        return BLANK.matcher(text)
                .replaceAll(blank -> Matcher.quoteReplacement(values.getOrDefault(blank.group(1), blank.group())));
    }
}
