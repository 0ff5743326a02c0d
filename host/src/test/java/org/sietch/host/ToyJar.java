package org.sietch.host;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.sietch.host.testing.Client;
import org.sietch.host.util.Json;
import org.sietch.toy.ToyPlugin;

/** Packs the toy plugin's classes into a real bundle, sound or faulty. */
final class ToyJar {
    private static final String PACKAGE = "org/sietch/toy/";
    private static final String COMPONENT = """
            <scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.3.0" name="toy">
              <implementation class="org.sietch.toy.ToyPlugin"/>
              <service><provide interface="org.sietch.kernel.plugin.Plugin"/></service>
            </scr:component>
            """;

    private final Map<String, String> headers = new LinkedHashMap<>();
    private final String name;
    private final boolean rules;
    private final List<String> factions;
    private String profiles;
    private String fault = "";

    private ToyJar(String name, boolean rules, List<String> factions, String profiles) {
        this.name = name;
        this.rules = rules;
        this.factions = factions;
        this.profiles = profiles;
        headers.put("Bundle-ManifestVersion", "2");
        headers.put("Bundle-SymbolicName", name);
        headers.put("Bundle-Version", "1.0.0");
        headers.put("Service-Component", "OSGI-INF/toy.xml");
        headers.put(
                "Import-Package",
                "org.sietch.kernel,org.sietch.kernel.hook,org.sietch.kernel.plugin,org.sietch.kernel.prompt,org.osgi.framework");
    }

    /** The rules, three factions, the bots, the profile {@code toy} and the preview {@code open}. */
    static ToyJar base() {
        return new ToyJar(
                "toy",
                true,
                List.of("red", "green", "blue"),
                "[" + profile("toy", "stable", "'toy'", "") + "," + profile("open", "preview", "'toy'", "") + "]");
    }

    /** One more faction, with the profile {@code extra}. */
    static ToyJar extra() {
        return new ToyJar("toy-extra", false, List.of("gold"), extraProfiles());
    }

    static String extraProfiles() {
        return "[" + profile("extra", "stable", "'toy','toy-extra'", "'gold'") + "]";
    }

    static ToyJar withFaction(String name, String faction) {
        return new ToyJar(name, false, List.of(faction), "[]");
    }

    /** A null value leaves the header out. */
    ToyJar header(String header, String value) {
        headers.compute(header, (key, old) -> value);
        return this;
    }

    ToyJar version(String version) {
        return header("Bundle-Version", version);
    }

    ToyJar fault(String step) {
        fault = step;
        return this;
    }

    ToyJar profiles(String json) {
        profiles = json;
        return this;
    }

    byte[] bytes() {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        headers.forEach(manifest.getMainAttributes()::putValue);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JarOutputStream jar = new JarOutputStream(bytes, manifest);
                Stream<Path> classes =
                        Files.list(Path.of(ToyPlugin.class.getResource("").toURI()))) {
            for (Path file : classes.toList()) add(jar, PACKAGE + file.getFileName(), Files.readAllBytes(file));
            add(jar, "OSGI-INF/toy.xml", COMPONENT);
            add(jar, PACKAGE + "name.txt", name);
            add(jar, PACKAGE + "profiles.json", profiles);
            add(
                    jar,
                    PACKAGE + "toy.json",
                    Json.write(new ToyPlugin.Variant(name, headers.get("Bundle-Version"), fault, rules, factions)));
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException(e);
        }
        return bytes.toByteArray();
    }

    private static String profile(String id, String status, String bundles, String required) {
        return Client.json("{'id':'" + id + "','name':'The " + id + "','status':'" + status + "','bundles':[" + bundles
                + "],'required':[" + required + "],'factions':['red','green','blue'],'modules':['counting'],'open':"
                + id.equals("open") + ",'rules':['basic'],'min-seats':2,'max-seats':3}");
    }

    private static void add(JarOutputStream jar, String path, String text) throws IOException {
        add(jar, path, text.getBytes(StandardCharsets.UTF_8));
    }

    private static void add(JarOutputStream jar, String path, byte[] content) throws IOException {
        jar.putNextEntry(new JarEntry(path));
        jar.write(content);
    }
}
