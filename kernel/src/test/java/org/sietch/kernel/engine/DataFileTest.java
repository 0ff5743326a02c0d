package org.sietch.kernel.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.plugin.BadData;
import org.sietch.kernel.plugin.Omittable;

class DataFileTest {
    private static final String CLEAN = """
            {
              "name": "Varré",
              "start-spice": 8,
              "band": "basic",
              "homes": [
                {"seat": "red", "forces": 6}
              ]
            }
            """;

    record Home(Seat seat, int forces) {}

    record Sheet(
            String name,
            int startSpice,
            Setup.Band band,
            List<Home> homes,
            @Omittable List<String> traits) {}

    private static TextFile file(String path, String content) {
        return TextFile.of(path, content.getBytes(StandardCharsets.UTF_8));
    }

    private static Sheet read(String content) {
        return new DataFile(file("sheet.json", content)).as(Sheet.class);
    }

    static Stream<String> savedOtherwise() {
        return Stream.of(
                "\uFEFF" + CLEAN,
                CLEAN.replace("\n", "\r\n"),
                "// one\n# two\n" + CLEAN.replace("8,", "8, /* three */"),
                CLEAN.replace("6}", "6,},").replace("]", "],"),
                CLEAN.replace("é", "e\u0301"),
                CLEAN.replace("]", "], \"traits\": null"));
    }

    @ParameterizedTest
    @MethodSource("savedOtherwise")
    void anEditorsHabitsChangeNothing(String content) {
        assertThat(read(content))
                .isEqualTo(new Sheet("Varré", 8, Setup.Band.BASIC, List.of(new Home(new Seat("red"), 6)), List.of()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            start-spice     | startSpice           | 3 | no key "startSpice" here. The nearest is "start-spice"
            "forces"        | "forse"              | 6 | The nearest is "forces"
            , "forces": 6   | ''                   | 6 | The key "forces" is missing
            8               | 8.5                  | 3 | "start-spice" must be a whole number, not 8.5
            8               | null                 | 3 | must be a whole number, not null
            basic           | advansed             | 4 | The nearest is "advanced"
            "red"           | ["red"]              | 6 | "seat" must be text in quotes, not a list
            8,              | 8                    | 4 | This is not JSON
            "band": "basic" | "name": "again"      | 4 | name
            """)
    void aMistakeIsRefusedWithItsLine(String right, String wrong, int line, String words) {
        assertThatThrownBy(() -> read(CLEAN.replace(right, wrong).replace("\n", "\r\n")))
                .isInstanceOf(BadData.class)
                .hasMessageStartingWith("sheet.json, line " + line + ": ")
                .hasMessageContaining(words);
    }

    @Test
    void anotherEncodingIsRefusedRatherThanMisread() {
        assertThatThrownBy(() -> TextFile.of("sheet.json", CLEAN.getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessage("sheet.json, line 2: This is not UTF-8. Save the file as UTF-8.");
        assertThatThrownBy(() -> TextFile.of("texts", "a=b".getBytes(StandardCharsets.UTF_16LE)))
                .hasMessageContaining("not UTF-8");
    }

    @Test
    void textsKeepTheirWordsAndLines() {
        assertThat(file("texts", "\uFEFFa=Varré  \r\n# note \\\r\nb = one \\\r\n   two\r\n")
                        .asProperties()
                        .values())
                .containsExactly(
                        new TextFile.Entry("a", "Varré", "texts", 1), new TextFile.Entry("b", "one two", "texts", 3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a=again", "a wrapped sentence", "b=C:\\users"})
    void aTextThatWouldBeLostIsRefused(String second) {
        assertThatThrownBy(() -> file("texts", "a=first\n" + second).asProperties())
                .hasMessageStartingWith("texts, line 2: ");
    }

    @Test
    void markdownLosesItsComments() {
        assertThat(file("page", "\uFEFF# Title\r\n<!-- a\r\nnote -->\r\n<!-- b -->- one <!-- c -->\r\n- two\r\n")
                        .asMarkdown())
                .isEqualTo("# Title\n- one \n- two\n");
    }
}
