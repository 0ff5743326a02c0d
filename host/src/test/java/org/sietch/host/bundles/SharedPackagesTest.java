package org.sietch.host.bundles;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SharedPackagesTest {
    @Test
    void everyPackageButTheEngineIsSharedWithAVersion() {
        assertThat(SharedPackages.clauses())
                .allMatch(clause -> clause.matches("[\\w.]+;version=\\d+(\\.\\d+)+"))
                .map(clause -> clause.substring(0, clause.indexOf(';')))
                .contains("org.sietch.kernel", "org.sietch.kernel.prompt", "com.fasterxml.jackson.annotation")
                .noneMatch(name -> name.contains("engine") || name.contains("host") || name.contains("databind"));
    }

    @Test
    void theKernelAndTheApiHaveVersionsOfTheirOwn() {
        assertThat(SharedPackages.clauses())
                .filteredOn(clause -> clause.startsWith("org.sietch."))
                .allMatch(clause -> clause.contains(";version=1."))
                .anyMatch(clause -> clause.startsWith("org.sietch.api.battle;"));
    }
}
