package org.sietch.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FewTest {
    private static boolean isEven(int number) {
        return number % 2 == 0;
    }

    @Test
    void itGivesWhatAStreamOrAListWould() {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 300; round++) {
            List<Integer> list = random.ints(random.nextInt(7), 0, 6).boxed().toList();
            // The cut leaves an array that is longer than the list.
            Few<Integer> few = Few.from(list).with(99).subList(0, list.size());
            Comparator<Integer> byThirds = Comparator.comparing(number -> number % 3);
            List<Integer> fewer = new ArrayList<>(list);
            fewer.remove(Integer.valueOf(2));

            assertThat(List.of(few.equals(list), list.equals(few), few.equals(Few.from(list))))
                    .containsOnly(true);
            assertThat(few).hasSameHashCodeAs(list).hasToString(list.toString());
            assertThat(few.filter(FewTest::isEven))
                    .isEqualTo(list.stream().filter(FewTest::isEven).toList());
            assertThat(few.map(number -> -number))
                    .isEqualTo(list.stream().map(number -> -number).toList());
            assertThat(few.flatMap(number -> List.of(number, 7)))
                    .isEqualTo(list.stream()
                            .flatMap(number -> Stream.of(number, 7))
                            .toList());
            assertThat(few.distinct()).isEqualTo(list.stream().distinct().toList());
            assertThat(few.sorted(byThirds))
                    .isEqualTo(list.stream().sorted(byThirds).toList());
            assertThat(few.concat(fewer))
                    .isEqualTo(Stream.concat(list.stream(), fewer.stream()).toList());
            assertThat(few.with(0, 8))
                    .isEqualTo(Stream.concat(Stream.of(8), list.stream()).toList());
            assertThat(few.without(2)).isEqualTo(fewer);
            assertThat(few.anyMatch(FewTest::isEven)).isEqualTo(list.stream().anyMatch(FewTest::isEven));
            assertThat(few.allMatch(FewTest::isEven)).isEqualTo(list.stream().allMatch(FewTest::isEven));
            assertThat(few.first(FewTest::isEven))
                    .isEqualTo(list.stream().filter(FewTest::isEven).findFirst());
            assertThat(few.best(number -> number % 3)).isEqualTo(list.stream().max(byThirds));
            assertThat(few.sum(number -> number))
                    .isEqualTo(list.stream().mapToInt(number -> number).sum());
            assertThat(few.contains(99)).isFalse();
        }
    }

    @Test
    void nothingChangesIt() {
        List<String> source = new ArrayList<>(List.of("a", "b"));
        Few<String> few = Few.from(source);
        Few<String> longer = few.subList(0, 1).with("c");
        source.clear();
        few.toArray()[0] = "z";

        assertThatThrownBy(() -> few.add("c")).isInstanceOf(UnsupportedOperationException.class);
        assertThatThrownBy(() -> few.subList(0, 1).get(1)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThat(few).containsExactly("a", "b");
        assertThat(longer).containsExactly("a", "c");
    }
}
