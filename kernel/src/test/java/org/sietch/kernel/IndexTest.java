package org.sietch.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class IndexTest {
    @Test
    void itFindsEveryKeyAsItGrowsAndKeepsTheirOrder() {
        Index<Integer> index = new Index<>(1);
        List<Integer> numbers = Few.times(1_000, number -> number);
        for (int number : numbers) {
            assertThat(index.get("key" + number)).isNull();
            index.put("key" + number, number);
            assertThat(index.values()).hasSize(number + 1);
        }

        assertThat(numbers).allMatch(number -> number.equals(index.get("key" + number)));
        assertThat(index.values()).isEqualTo(numbers);
    }

    @Test
    void keysWithOneHashStayApart() {
        Index<Integer> index = new Index<>(4);
        index.put("Aa", 1);

        assertThat("BB").hasSameHashCodeAs("Aa");
        assertThat(index.get("BB")).isNull();
    }
}
