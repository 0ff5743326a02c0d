package org.sietch.kernel.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.kernel.engine.Toy.BANK;
import static org.sietch.kernel.engine.Toy.BLUE;
import static org.sietch.kernel.engine.Toy.COIN;
import static org.sietch.kernel.engine.Toy.DECK;
import static org.sietch.kernel.engine.Toy.GREEN;
import static org.sietch.kernel.engine.Toy.RED;
import static org.sietch.kernel.engine.Toy.SEATS;
import static org.sietch.kernel.engine.Toy.hand;
import static org.sietch.kernel.engine.Toy.phase;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Derived;
import org.sietch.kernel.hook.Query;

class MemoryTest {
    private static final Fact<Integer> NUMBER = Fact.of("number", Integer.class, Lifetime.GAME);
    private static final Fact<Integer> OTHER = Fact.of("other", Integer.class, Lifetime.GAME);
    private static final Query<Seat, Integer> BONUS = Query.perSeat("bonus", 0);
    private static final List<Seat> VIEWERS = Arrays.asList(RED, GREEN, BLUE, null);

    private static void play(Toy toy) {
        assertThat(phase(toy.start())).isEqualTo("rest");
    }

    @Test
    void aValueIsWorkedOutAgainOnlyAfterWhatItReadHasChanged() {
        List<Integer> workings = new ArrayList<>();
        Derived<Seat, Integer> inner =
                Derived.of((table, seat) -> table.get(NUMBER).orElse(0));
        Derived<Seat, Integer> outer = Derived.of((table, seat) -> {
            workings.add(table.recall(inner, seat));
            return workings.size();
        });

        play(Toy.playing(game -> {
            game.recall(outer, RED);
            game.set(OTHER, 1);
            game.seenBy(GREEN).recall(outer, RED);
            game.set(NUMBER, 7);
            game.recall(inner, RED);
            game.recall(outer, RED);
        }));

        assertThat(workings).containsExactly(0, 7);
    }

    @Test
    void aLastingValueIsWorkedOutOnceForAllReaders() {
        List<Seat> workings = new ArrayList<>();
        Derived<Seat, Boolean> lasting = Derived.lasting((table, seat) -> workings.add(seat));

        play(Toy.playing(game -> {
            game.recall(lasting, RED);
            game.set(NUMBER, 7);
            game.seenBy(GREEN).recall(lasting, RED);
            game.recall(lasting, BLUE);
        }));

        assertThat(workings).containsExactly(RED, BLUE);
    }

    @Test
    void aCancellationReachesKeptAnswers() {
        List<Integer> answers = new ArrayList<>();

        play(Toy.playing(game -> {
                    answers.add(game.query(BONUS, RED));
                    game.cancel("red.bonus", RED, Lifetime.PHASE);
                    answers.add(game.query(BONUS, RED));
                    game.expire(Lifetime.PHASE);
                    answers.add(game.query(BONUS, RED));
                })
                .with(RED, rules -> rules.power("red.bonus", "R-1").modify(BONUS, (table, seat, none) -> 1)));

        assertThat(answers).containsExactly(1, 0, 1);
    }

    @Test
    void anIdleReactionRestsUntilWhatItReadOrWroteChanges() {
        List<Integer> runs = new ArrayList<>();

        play(Toy.playing(game -> {
                    game.settle();
                    runs.clear();
                    game.transfer(COIN, 1, BANK, hand(RED));
                    game.settle();
                    assertThat(runs).isEmpty();
                    game.clear(OTHER);
                    game.settle();
                    assertThat(game.get(OTHER)).contains(0);
                })
                .with(rules -> rules.rule("copy").on(Game.SETTLE, (game, turn) -> {
                    runs.add(1);
                    game.set(OTHER, game.get(NUMBER).orElse(0));
                })));
    }

    @Test
    void everyReaderGetsWhatItWouldHaveWorkedOutAlone() {
        List<Derived<Seat, Object>> values = new ArrayList<>(List.of(
                Derived.of((table, seat) -> table.pieces(hand(seat))),
                Derived.of((table, seat) -> table.count(hand(seat), COIN)),
                Derived.of((table, seat) -> table.holdings(COIN, hand(seat).kind())),
                Derived.of((table, seat) -> table.get(NUMBER.about(seat))),
                Derived.of((table, seat) -> table.exposure(DECK)),
                Derived.of((table, seat) -> table.pieces(DECK)),
                Derived.of((table, seat) -> table.places("hand")),
                Derived.of((table, seat) -> table.seenBy(seat).pieces(hand(seat))),
                Derived.of((table, seat) -> table.seenBy(null).pieces(hand(seat)))));
        for (Derived<Seat, Object> inner : List.copyOf(values))
            values.add(Derived.of((table, seat) -> List.of(table.recall(inner, seat))));
        SplittableRandom random = new SplittableRandom(1);

        play(Toy.playing(game -> {
            for (int step = 0; step < 20_000; step++) {
                if (step % 100 == 0) change(game, random);
                Table reader = random.nextInt(5) == 0 ? game : game.seenBy(VIEWERS.get(random.nextInt(4)));
                int index = random.nextInt(values.size());
                Object alone = values.get(index % 9).from(reader, RED);
                assertThat(reader.recall(values.get(index), RED)).isEqualTo(index < 9 ? alone : List.of(alone));
            }
        }));
    }

    private static void change(Game game, RandomGenerator random) {
        Seat seat = SEATS.get(random.nextInt(3));
        Audience audience = List.of(Audience.ALL, Audience.NOBODY, Audience.of(seat), Audience.of(new Seat("absent")))
                .get(random.nextInt(4));
        Place from = game.size(hand(RED)) > 1 ? hand(RED) : DECK;
        Piece top = game.pieces(from).get(0);
        switch (random.nextInt(5)) {
            case 0 -> game.set(NUMBER.about(RED), random.nextInt(3), audience);
            case 1 -> game.transfer(COIN, 1, BANK, hand(seat));
            case 2 -> game.show(top, from, audience);
            case 3 -> game.move(top, from, from.equals(DECK) ? hand(RED) : DECK);
            default -> game.clear(NUMBER.about(RED));
        }
    }
}
