package org.sietch.host.bundles;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sietch.host.util.SetupException;
import org.sietch.host.util.Threads;

/** Keeps a shelf in step with a folder of jars. It acts on a file once two looks in a row find it the same. */
public final class PluginFolder implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(PluginFolder.class.getName());
    private static final long POLL_MILLIS = 250;

    private final Path folder;
    private final Shelf shelf;
    private final ScheduledExecutorService poller =
            Executors.newSingleThreadScheduledExecutor(Threads.named("plugins"));
    private final Map<String, Stamp> handled = new HashMap<>();
    private Map<String, Stamp> lastLook;
    private boolean failing;

    private record Stamp(
            long size, FileTime modified, @Nullable Object identity) {}

    /** Loads what the folder holds now. */
    public PluginFolder(Path folder, Shelf shelf) {
        this.folder = folder;
        this.shelf = shelf;
        if (!Files.isDirectory(folder)) throw new SetupException("There is no plugins folder " + folder);
        try {
            lastLook = look(folder);
        } catch (IOException e) {
            throw new SetupException("The plugins folder " + folder + " cannot be read: " + e, e);
        }
        update(lastLook);
    }

    /** The jars of a folder by hash, none of them started. */
    public static Map<String, Jar> jarsIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) throw new SetupException("There is no plugins folder " + folder);
        Map<String, Jar> jars = new HashMap<>();
        for (Map.Entry<String, Stamp> file : look(folder).entrySet()) {
            if (file.getValue().size() > Jar.MAX_BYTES) continue;
            Jar jar = new Jar(Files.readAllBytes(folder.resolve(file.getKey())));
            jars.put(jar.hash(), jar);
        }
        return jars;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // poll() reports its own failures
    public void watch() {
        poller.scheduleWithFixedDelay(this::poll, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void poll() {
        try {
            Map<String, Stamp> now = look(folder);
            shelf.editing(() -> update(now));
            failing = false;
        } catch (IOException | RuntimeException e) {
            if (!failing) LOG.warning("The plugins folder cannot be read, so the bundles stay as they are: " + e);
            failing = true;
        }
    }

    private void update(Map<String, Stamp> now) {
        Set<String> names = new LinkedHashSet<>(now.keySet());
        names.addAll(handled.keySet());
        boolean changed = false;
        for (String name : names) {
            Stamp stamp = now.get(name);
            if (Objects.equals(stamp, handled.get(name)) || !Objects.equals(stamp, lastLook.get(name))) continue;
            changed = true;
            if (stamp == null) {
                handled.remove(name);
                shelf.remove(name);
            } else {
                handled.put(name, stamp);
                read(name, stamp);
            }
        }
        lastLook = now;
        if (changed) shelf.publish();
    }

    private void read(String name, Stamp stamp) {
        if (stamp.size() > Jar.MAX_BYTES) {
            shelf.reject(name, null, "It is larger than " + (Jar.MAX_BYTES >> 20) + " MiB.");
            return;
        }
        try {
            shelf.put(name, new Jar(Files.readAllBytes(folder.resolve(name))));
        } catch (IOException e) {
            shelf.reject(name, null, "The file cannot be read: " + e);
        }
    }

    /** Oldest first, so that a restart sees the files arrive in much the order that they did. */
    private static Map<String, Stamp> look(Path folder) throws IOException {
        Map<String, Stamp> found = new TreeMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                String name = file.getFileName().toString();
                if (name.endsWith(".jar") && !name.startsWith("."))
                    stamp(file).ifPresent(stamp -> found.put(name, stamp));
            }
        }
        Map<String, Stamp> ordered = new LinkedHashMap<>();
        found.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.comparing(Stamp::modified)))
                .forEachOrdered(entry -> ordered.put(entry.getKey(), entry.getValue()));
        return ordered;
    }

    private static Optional<Stamp> stamp(Path file) throws IOException {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return Optional.of(new Stamp(attributes.size(), attributes.lastModifiedTime(), attributes.fileKey()));
        } catch (NoSuchFileException removedMeanwhile) {
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        Threads.drain(poller);
    }
}
