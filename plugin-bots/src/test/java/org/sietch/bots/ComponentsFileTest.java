package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sietch.api.content.Components;
import org.sietch.classic.ClassicPlugin;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.plugin.BadData;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Plugin;

/** A faction's file that is well formed but could not be played is refused at the line to change. */
class ComponentsFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pasty-mesa                  | pasty-messa                | 3 | no territory "pasty-messa". The nearest is "pasty-mesa"
            "strangers", "strength": 2  | "stranger", "strength": 2  | 7 | no faction "stranger". The nearest is "strangers"
            second-stranger             | first-stranger             | 7 | "first-stranger" is used twice
            second-stranger             | Étranger                   | 7 | may hold only a to z
            "forces": 20                | "forces": 5                | 3 | "forces" must be at least 6, not 5
            "#b5651d"                   | "brown"                    | 3 | six hexadecimal digits
            "Strangers"                 | " "                        | 3 | needs a name
            "leaders": [                | "homeworlds": [{"id": "afar", "name": "Afar", "faction": "strangers", "counts": "strangers", "threshold": 5, "high": {"bonus": 2, "rule": "A-1"}, "low": {"bonus": 2, "rule": "A-2"}, "spice": 2, "occupied-rule": "A-3"}], "leaders": [ | 5 | no force "strangers". The nearest is "strangers-forces"
            """)
    void aMistakeNamesItsLine(String right, String wrong, int line, String words)
            throws IOException, ReflectiveOperationException {
        String sound;
        try (InputStream in = getClass().getResourceAsStream("strangers.json")) {
            sound = new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
        Files.writeString(folder.resolve("edited.json"), sound.replace(right, wrong));

        URL classes = getClass().getProtectionDomain().getCodeSource().getLocation();

        // A bundle's files are found through its plugin's class, so that class is loaded anew beside this file.
        try (URLClassLoader loader =
                new URLClassLoader(
                        new URL[] {folder.toUri().toURL(), classes}, getClass().getClassLoader()) {
                    @Override
                    public Class<?> loadClass(String name) throws ClassNotFoundException {
                        return name.equals(Edited.class.getName()) ? findClass(name) : super.loadClass(name);
                    }
                }) {
            Plugin plugin = loader.loadClass(Edited.class.getName())
                    .asSubclass(Plugin.class)
                    .getConstructor()
                    .newInstance();

            assertThatThrownBy(() -> Library.of(new ClassicPlugin(), plugin))
                    .isInstanceOf(BadData.class)
                    .hasMessageStartingWith("/edited.json, line " + line + ": ")
                    .hasMessageContaining(words);
        }
    }

    public static final class Edited implements Plugin {
        @Override
        public String name() {
            return "plugin-edited";
        }

        @Override
        public void describe(Contents contents) {
            Components.load(contents, "/edited.json");
        }
    }
}
