package org.sietch.kernel.engine;

import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sietch.kernel.Setup;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.plugin.BadData;
import org.sietch.kernel.plugin.Bot;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Needs;
import org.sietch.kernel.plugin.Plugin;
import org.sietch.kernel.plugin.Profile;
import org.sietch.kernel.plugin.Spelling;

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
    private final Map<String, TextFile.Entry> sources = new HashMap<>();
    private final List<DataFile.Mention> mentions = new ArrayList<>();
    private final Set<String> completeKinds = new HashSet<>();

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

    /** The factions' rules, by id. */
    public Map<String, Feature> factions() {
        return Collections.unmodifiableMap(factions);
    }

    /** The modules' rules, by id. */
    public Map<String, Feature> modules() {
        return Collections.unmodifiableMap(modules);
    }

    /** Every text and name, by key. */
    public Map<String, String> texts() {
        return Collections.unmodifiableMap(texts);
    }

    /** The file and line of a text that came from a properties file. */
    public Optional<TextFile.Entry> source(String key) {
        return Optional.ofNullable(sources.get(key));
    }

    /** The reference pages, by id. */
    public Map<String, String> reference() {
        return Collections.unmodifiableMap(reference);
    }

    /** Throws {@link BadData} if a data file mentions something, such as a territory, that these bundles rule out. */
    public void requireKnownNames(Collection<Manifest> installed) {
        for (DataFile.Mention mention : mentions) {
            String kind = mention.ref().kind();
            String id = mention.ref().id();
            List<Manifest> judges = installed.stream()
                    .filter(other -> other.completeKinds.contains(kind))
                    .toList();
            List<Manifest> namers =
                    Stream.concat(judges.stream(), Stream.of(this)).toList();
            if (judges.isEmpty() || namers.stream().anyMatch(namer -> namer.texts.containsKey(kind + "." + id)))
                continue;
            List<String> valid = namers.stream()
                    .flatMap(namer -> namer.texts.keySet().stream())
                    .filter(key -> key.startsWith(kind + "."))
                    .map(key -> key.substring(kind.length() + 1))
                    .toList();
            throw new BadData(
                    mention.file(),
                    mention.line(),
                    "There is no " + kind + " \"" + id + "\"." + Spelling.hint(id, valid));
        }
    }

    private final class Collector implements Contents {
        private final Class<?> owner;
        private final JsonMapper mapper = DataFile.newMapper();

        Collector(Class<?> owner) {
            this.owner = owner;
        }

        @Override
        public <T> T read(String path, Class<T> type) {
            DataFile file = new DataFile(TextFile.beside(owner, path), mapper);
            T value = file.as(type);
            mentions.addAll(file.mentions());
            return value;
        }

        @Override
        public BadData fault(String path, String pointer, String problem) {
            return new DataFile(TextFile.beside(owner, path), mapper).fault(pointer, problem);
        }

        @Override
        public void namesEvery(String kind) {
            completeKinds.add(kind);
        }

        @Override
        public void texts(String path) {
            TextFile.beside(owner, path).asProperties().forEach((key, entry) -> {
                texts.put(key, entry.words());
                sources.put(key, entry);
            });
        }

        @Override
        public void name(Text ref, String name) {
            texts.put(ref.kind() + "." + ref.id(), name);
        }

        @Override
        public void reference(String id, String path) {
            reference.put(id, TextFile.beside(owner, path).asMarkdown());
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
