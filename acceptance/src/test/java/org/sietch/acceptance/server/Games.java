package org.sietch.acceptance.server;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sietch.acceptance.Distribution;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.TestRoom;

/** What the server's tests share: a plugins folder of their own, and small games. */
public final class Games {
    private Games() {}

    static Path install(Path folder, String... bundles) throws IOException {
        Path plugins = Files.createDirectories(folder.resolve("plugins"));
        for (String bundle : bundles) Files.copy(Distribution.bundle(bundle), plugins.resolve(bundle + ".jar"));
        return plugins;
    }

    /** One person of this faction, and two random bots. */
    static TestRoom room(Client client, String profile, String faction) {
        return client.create("{'profile':'" + profile + "','rules':'advanced','seats':[{'faction':'" + faction
                + "'},{'bot':'random'},{'bot':'random'}]}");
    }

    /** A copy of a bundle's jar that differs only in its version. */
    public static Path withVersion(String bundle, String version, Path copy) throws IOException {
        Files.copy(Distribution.bundle(bundle), copy);
        try (FileSystem jar = FileSystems.newFileSystem(copy)) {
            Path manifest = jar.getPath("META-INF/MANIFEST.MF");
            Files.writeString(
                    manifest,
                    Files.readString(manifest).replaceFirst("Bundle-Version: \\S+", "Bundle-Version: " + version));
        }
        return copy;
    }

    /** Nothing moves in it until a test moves it. */
    static TestRoom ofPeople(Client client) {
        return client.create("{'profile':'classic','rules':'advanced','seats':[{},{}]}")
                .start();
    }
}
