package org.sietch.kernel.engine;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;
import org.sietch.kernel.plugin.BadData;

/** A file that someone wrote by hand, without the marks of the editor that saved it. */
public record TextFile(String path, String content) {
    private static final Pattern MARKDOWN_COMMENT =
            Pattern.compile("(?m)^ *<!--(?:(?!-->)[\\s\\S])*+--> *\\n|<!--[\\s\\S]*?-->");

    /** One text of a properties file, and the line where it starts. */
    public record Entry(String key, String words, String file, int line) {}

    /** Throws {@link BadData} unless the bytes are UTF-8. */
    public static TextFile of(String path, byte[] bytes) {
        CharBuffer chars = CharBuffer.allocate(bytes.length);
        boolean failed = StandardCharsets.UTF_8
                .newDecoder()
                .decode(ByteBuffer.wrap(bytes), chars, true)
                .isError();
        String content = chars.flip().toString().replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n");
        // UTF-16 without a byte-order mark decodes, but is full of NULs.
        if (failed || content.indexOf(0) >= 0) {
            int line = failed ? content.split("\n", -1).length : 1;
            throw new BadData(path, line, "This is not UTF-8. Save the file as UTF-8.");
        }
        return new TextFile(path, Normalizer.normalize(content, Normalizer.Form.NFC));
    }

    static TextFile beside(Class<?> owner, String path) {
        try (InputStream in = owner.getResourceAsStream(path)) {
            if (in == null)
                throw new IllegalArgumentException("There is no file " + path + " beside " + owner.getName());
            return of(path, in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + path, e);
        }
    }

    /** The content without its HTML comments. */
    public String asMarkdown() {
        return MARKDOWN_COMMENT.matcher(content).replaceAll("");
    }

    /** The content as a properties file. Throws {@link BadData} for a repeated key or a line that is no entry. */
    public Map<String, Entry> asProperties() {
        Map<String, Entry> entries = new LinkedHashMap<>();
        List<String> lines = content.lines().toList();
        for (int next = 0; next < lines.size(); ) {
            int first = next;
            String start = lines.get(next++).strip();
            if (start.isEmpty() || start.startsWith("#") || start.startsWith("!")) continue;
            while (next < lines.size() && goesOn(lines.get(next - 1))) next++;
            Entry entry = entry(String.join("\n", lines.subList(first, next)).strip(), first + 1);
            Entry earlier = entries.put(entry.key(), entry);
            if (earlier != null)
                throw new BadData(
                        path,
                        entry.line(),
                        "The key \"" + entry.key() + "\" is already on line " + earlier.line() + ".");
        }
        return entries;
    }

    private static boolean goesOn(String line) {
        int end = line.length();
        while (end > 0 && line.charAt(end - 1) == '\\') end--;
        return (line.length() - end) % 2 == 1;
    }

    private Entry entry(String source, int line) {
        // Java would take the first word of a wrapped sentence for a key, and drop the rest of that text unnoticed.
        if (!source.matches("(?s)[^\\s=:]+\\s*[=:].*"))
            throw new BadData(
                    path, line, "Write key=text. A comment starts with #, and a text goes on after a final \\.");
        Properties parsed = new Properties();
        try {
            parsed.load(new StringReader(source));
        } catch (IOException | IllegalArgumentException e) {
            throw new BadData(
                    path, line, "A \\u must be followed by four hexadecimal digits. Write a backslash as \\\\.");
        }
        String key = parsed.stringPropertyNames().iterator().next();
        return new Entry(key, parsed.getProperty(key), path, line);
    }
}
