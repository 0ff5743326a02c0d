package org.sietch.host.bundles;

import com.fasterxml.jackson.annotation.JsonValue;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The packages of the host's class path that bundles may import, besides the JDK's and the framework's. */
public final class SharedPackages {
    private static final List<String> ROOTS = List.of("org/sietch/api", "org/sietch/kernel");

    private static final List<String> DECLARATIVE_SERVICES = List.of(
            "org.osgi.service.component;version=1.5.1",
            "org.osgi.service.component.runtime;version=1.5.0",
            "org.osgi.service.component.runtime.dto;version=1.5.0",
            "org.osgi.util.promise;version=1.3.0",
            "org.osgi.util.function;version=1.2.0");

    private SharedPackages() {}

    /** Each as a clause of an {@code Export-Package} header. */
    public static List<String> clauses() {
        List<String> clauses = new ArrayList<>(DECLARATIVE_SERVICES);
        clauses.add(JsonValue.class.getPackageName() + ";version="
                + release(JsonValue.class.getPackage().getImplementationVersion()));
        discover().forEach((name, version) -> clauses.add(name + ";version=" + version));
        return clauses;
    }

    /** OSGi has no place for a suffix such as {@code -SNAPSHOT}. */
    private static String release(String version) {
        return version.replaceFirst("-.*", "");
    }

    /** A package is shared if it has a {@code packageinfo} file, from which the build also takes its version. */
    private static Map<String, String> discover() {
        Map<String, String> packages = new TreeMap<>();
        try {
            for (String root : ROOTS) {
                for (URL url :
                        Collections.list(SharedPackages.class.getClassLoader().getResources(root))) {
                    if (url.openConnection() instanceof JarURLConnection jar) {
                        try (FileSystem files = FileSystems.newFileSystem(
                                Path.of(jar.getJarFileURL().toURI()))) {
                            collect(root, files.getPath(root), packages);
                        }
                    } else {
                        collect(root, Path.of(url.toURI()), packages);
                    }
                }
            }
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("Cannot list the packages of the kernel and the API", e);
        }
        return packages;
    }

    private static void collect(String root, Path folder, Map<String, String> packages) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(path -> path.endsWith("packageinfo")).toList()) {
                String path = root + "/" + folder.relativize(file).toString().replace('\\', '/');
                packages.put(
                        path.substring(0, path.lastIndexOf('/')).replace('/', '.'),
                        Files.readString(file).replace("version", "").strip());
            }
        }
    }
}
