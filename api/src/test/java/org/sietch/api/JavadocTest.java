package org.sietch.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Doclint would also demand a tag for every parameter and result, so the comments themselves are counted here. */
class JavadocTest {
    private static final Path SOURCES = Path.of("src/main/java");

    @Test
    void everythingPublicHasAComment() throws IOException {
        assertThat(uncommented(SOURCES)).isEmpty();
    }

    @Test
    void everyPackageHasACommentAndAVersion() throws IOException {
        assertThat(sources(SOURCES).stream().map(Path::getParent).distinct())
                .isNotEmpty()
                .allSatisfy(folder -> {
                    assertThat(folder.resolve("package-info.java")).content().startsWith("/** ");
                    assertThat(Path.of("src/main/resources")
                                    .resolve(SOURCES.relativize(folder))
                                    .resolve("packageinfo"))
                            .content()
                            .matches("version \\d+\\.\\d+\\.\\d+\\s*");
                });
    }

    @Test
    void eachKindOfOmissionIsFound(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("Bare.java"), """
                public interface Bare {
                    int CONSTANT = 1;
                    /** Said. */ int SAID = 2;
                    enum Stage { FIRST }
                    void method();
                    private void hidden() {}
                    @Override String toString();
                }
                """);

        assertThat(uncommented(folder))
                .containsExactly("Bare", "Bare.CONSTANT", "Bare.Stage", "Bare.Stage.FIRST", "Bare.method");
    }

    private static List<String> uncommented(Path root) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        List<String> found = new ArrayList<>();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            JavacTask task = (JavacTask)
                    compiler.getTask(null, files, null, null, null, files.getJavaFileObjectsFromPaths(sources(root)));
            for (CompilationUnitTree unit : task.parse()) {
                for (Tree type : unit.getTypeDecls())
                    visit(DocTrees.instance(task), new TreePath(new TreePath(unit), type), "", found);
            }
        }
        return found;
    }

    private static void visit(DocTrees docs, TreePath path, String outer, List<String> found) {
        Tree tree = path.getLeaf();
        ModifiersTree modifiers;
        String name;
        if (tree instanceof ClassTree type) {
            modifiers = type.getModifiers();
            name = outer + type.getSimpleName();
        } else if (tree instanceof MethodTree method) {
            modifiers = method.getModifiers();
            name = outer + method.getName();
        } else if (tree instanceof VariableTree field) {
            modifiers = field.getModifiers();
            name = outer + field.getName();
        } else return;

        if (!isPublic(modifiers.getFlags(), path.getParentPath().getLeaf())) return;
        if (docs.getDocComment(path) == null && !modifiers.toString().contains("@Override")) found.add(name);
        if (tree instanceof ClassTree type)
            type.getMembers().forEach(member -> visit(docs, new TreePath(path, member), name + ".", found));
    }

    private static boolean isPublic(Set<Modifier> flags, Tree parent) {
        return flags.contains(Modifier.PUBLIC)
                || (parent.getKind() == Tree.Kind.INTERFACE && !flags.contains(Modifier.PRIVATE));
    }

    private static List<Path> sources(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(file -> file.toString().endsWith(".java"))
                    .sorted()
                    .toList();
        }
    }
}
