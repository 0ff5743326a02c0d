package org.sietch.kernel.engine;

import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;
import org.sietch.kernel.Setup;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.plugin.Bot;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Needs;
import org.sietch.kernel.plugin.Plugin;
import org.sietch.kernel.plugin.Profile;

/** Everything that one version of one bundle brings. Reading it runs the bundle's code, and may throw. */
public final class Manifest {
    private final String name;
    final Map<String, String> texts = new HashMap<>();
    final Map<String, String> reference = new LinkedHashMap<>();
    final Map<String, Feature> factions = new LinkedHashMap<>();
    final Map<String, Feature> modules = new LinkedHashMap<>();
    final Map<String, Needs> needs = new HashMap<>();
    final Map<String, Bot> bots = new LinkedHashMap<>();
    private final List<Profile> profiles = new ArrayList<>();

    public Manifest(Plugin plugin) {
        name = plugin.name();
        plugin.describe(new Collector(plugin.getClass()));
    }

    public String name() {
        return name;
    }

    public List<Profile> profiles() {
        return List.copyOf(profiles);
    }

    /** Whether a game with this setup needs this bundle's rules. */
    public boolean serves(Setup setup) {
        return setup.modules().stream().anyMatch(modules::containsKey)
                || setup.seats().stream().anyMatch(seat -> factions.containsKey(seat.id()));
    }

    public Set<String> botLevels() {
        return Collections.unmodifiableSet(bots.keySet());
    }

    static String resource(Class<?> owner, String path) {
        try (InputStream in = owner.getResourceAsStream(path)) {
            if (in == null)
                throw new IllegalArgumentException("There is no file " + path + " beside " + owner.getName());
            String content = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            return content.startsWith("\uFEFF") ? content.substring(1) : content;
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + path, e);
        }
    }

    static Map<String, String> properties(Class<?> owner, String path) {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(resource(owner, path)));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + path, e);
        }
        return properties.stringPropertyNames().stream().collect(Collectors.toMap(key -> key, properties::getProperty));
    }

    private final class Collector implements Contents {
        private final Class<?> owner;
        private final JsonMapper mapper = Json.forDataFiles();

        Collector(Class<?> owner) {
            this.owner = owner;
        }

        @Override
        public <T> T read(String path, Class<T> type) {
            try {
                return mapper.readValue(resource(owner, path), type);
            } catch (IOException e) {
                throw new IllegalArgumentException(path + " cannot be read: " + e.getMessage(), e);
            }
        }

        @Override
        public void texts(String path) {
            texts.putAll(properties(owner, path));
        }

        @Override
        public void name(Text ref, String name) {
            texts.put(ref.kind() + "." + ref.id(), name);
        }

        @Override
        public void reference(String id, String path) {
            reference.put(id, resource(owner, path));
        }

        @Override
        public void profiles(String path) {
            profiles.addAll(List.of(read(path, Profile[].class)));
        }

        @Override
        public void faction(String id, Feature feature) {
            factions.put(id, feature);
        }

        @Override
        public void module(String id, Needs wanted, Feature feature) {
            modules.put(id, feature);
            needs.put(id, wanted);
        }

        @Override
        public void bot(String level, Bot bot) {
            bots.put(level, bot);
        }
    }
}
