package org.sietch.host.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sietch.host.util.SetupException;

class ScaffoldTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "Salt",
                "salt traders",
                "salt_traders",
                "9-lives",
                "salt-",
                "a--b",
                "../up",
                "varré",
                "plugin-salt",
                "all"
            })
    void anIdThatCannotServeIsRefused(String id) {
        assertThatThrownBy(() -> new ProjectName(id)).isInstanceOf(SetupException.class);
    }

    @Test
    void aJavaKeywordStillMakesAPackage() {
        assertThat(new ProjectName("native").packageName()).isEqualTo("mods.native_");
        assertThat(new ProjectName("house-9").className()).isEqualTo("House9");
    }

    @Test
    void onlyANewOrEmptyFolderIsWrittenTo() throws IOException {
        Scaffold.requireEmpty(folder);
        Scaffold.requireEmpty(folder.resolve("new"));
        Path notes = Files.writeString(folder.resolve(".notes"), "mine");

        assertThatThrownBy(() -> Scaffold.requireEmpty(folder)).hasMessageContaining("is not empty");
        assertThatThrownBy(() -> Scaffold.requireEmpty(notes)).hasMessageContaining("is a file");
    }
}
