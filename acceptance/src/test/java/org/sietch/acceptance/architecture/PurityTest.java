package org.sietch.acceptance.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Shows that each rule can fail. */
class PurityTest {
    static final class Offender {
        static final List<Object> MEMORY = new ArrayList<>();
        static int count;

        static void remember() {
            count++;
            MEMORY.addAll(List.of(System.nanoTime(), Math.random(), Thread.currentThread(), Path.of("notes")));
        }

        private Offender() {}
    }

    @Test
    void eachRuleCatchesTheOffender() {
        for (ArchRule rule : Purity.ALL) {
            assertThat(rule.evaluate(new ClassFileImporter().importClasses(Offender.class))
                            .hasViolation())
                    .as(rule.getDescription())
                    .isTrue();
        }
    }
}
