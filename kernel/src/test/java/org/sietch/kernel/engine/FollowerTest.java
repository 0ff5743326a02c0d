package org.sietch.kernel.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.kernel.engine.Toy.GREEN;
import static org.sietch.kernel.engine.Toy.RED;
import static org.sietch.kernel.engine.Toy.pause;
import static org.sietch.kernel.engine.Toy.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Outcome;
import org.sietch.kernel.Text;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Follower;
import org.sietch.kernel.prompt.Input;

class FollowerTest {
    private record Heard(List<String> words) implements Consumer<Text> {
        @Override
        public void accept(Text line) {
            words.add(line.id());
        }
    }

    @Test
    void notEvenTheKeyOfAnotherSeatsLineIsShown() {
        List<String> keys = new ArrayList<>();
        Follower<Heard> follower = Follower.of(keys::add, (table, seat) -> new Heard(new ArrayList<>()));
        Match match = Toy.playing(game -> {
                    say(game, "for all");
                    game.tell(Audience.of(GREEN), Text.quote("for green"));
                    pause(game, RED);
                })
                .start();

        match.pause().seatView(RED).follow(follower);

        assertThat(keys).contains("for all").doesNotContain("for green");
    }

    @Test
    void aSeatsReaderIsGivenEachOfItsOwnLinesOnce() {
        List<Heard> begun = new ArrayList<>();
        Follower<Heard> follower = Follower.of(key -> key.startsWith("news"), (table, seat) -> {
            begun.add(new Heard(new ArrayList<>()));
            return begun.get(begun.size() - 1);
        });
        Toy toy = Toy.playing(game -> {
            say(game, "news for all");
            say(game, "gossip");
            pause(game, RED);
            game.tell(Audience.of(GREEN), Text.quote("news for green"));
            pause(game, RED);
            game.end(new Outcome(List.of(RED), Toy.TITLE));
        });

        toy.prepare("key").play(pause -> {
            pause.seatView(GREEN).follow(follower);
            pause.seatView(RED).follow(follower);
            return new Input(RED, pause.prompt(RED).orElseThrow().event(), Action.PASS, Map.of());
        });

        assertThat(begun)
                .map(Heard::words)
                .containsExactly(List.of("news for all", "news for green"), List.of("news for all"));
    }
}
