package org.sietch.kernel.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Game;
import org.sietch.kernel.Line;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Plugin;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Refusal;
import org.sietch.kernel.prompt.Window;
import org.sietch.kernel.prompt.WindowKind;

/** Three seats with a card and five coins each, and whatever phases and powers a test adds. */
final class Toy implements Plugin {
    static final Seat RED = new Seat("red");
    static final Seat GREEN = new Seat("green");
    static final Seat BLUE = new Seat("blue");
    static final List<Seat> SEATS = List.of(RED, GREEN, BLUE);

    static final String COIN = "coin";
    static final Place BANK = new Place("bank", "");
    static final Place DECK = new Place("deck", "");
    static final Text TITLE = Text.quote("title");
    static final Field<Integer> AMOUNT = Field.named("amount");
    static final WindowKind QUICK = new WindowKind("quick", true);
    static final WindowKind SLOW = new WindowKind("slow", false);

    private final Consumer<Game> phase;
    private final List<Feature> features = new ArrayList<>();
    private final Map<Seat, Feature> factions = new HashMap<>();
    private Setup.Pace pace = Setup.Pace.CONFIRM;
    private Setup.Band band = Setup.Band.BASIC;

    private Toy(Consumer<Game> phase) {
        this.phase = phase;
    }

    /** A turn of this phase, called {@code first}, and then {@code rest}, in which red may only pass. */
    static Toy playing(Consumer<Game> phase) {
        return new Toy(phase);
    }

    Toy with(Feature feature) {
        features.add(feature);
        return this;
    }

    Toy with(Seat seat, Feature faction) {
        factions.put(seat, faction);
        return this;
    }

    Toy timed() {
        pace = Setup.Pace.TIMED;
        return this;
    }

    Toy advanced() {
        band = Setup.Band.ADVANCED;
        return this;
    }

    Checkpoint prepare(String key) {
        List<Setup.Player> players =
                SEATS.stream().map(seat -> new Setup.Player(seat, false, null)).toList();
        return Checkpoint.prepare(
                Library.of(this).traced().rules(new Setup("toy", band, players, List.of("base"), pace)), key);
    }

    Match start() {
        return Match.start(prepare("key"));
    }

    Match load(Match saved) {
        return Match.load(Library.of(this), saved.save(), saved.storedLines(0));
    }

    @Override
    public String name() {
        return "toy";
    }

    @Override
    public void describe(Contents contents) {
        contents.profiles("toy-profiles.json");
        contents.module("base", this::declare);
        SEATS.forEach(seat -> contents.faction(seat.id(), factions.getOrDefault(seat, rules -> {})));
    }

    private void declare(Rules rules) {
        rules.register(PlaceKind.ALL, PlaceKind.owned("hand", Exposure.SIZE).inPool("secrets"));
        rules.register(PlaceKind.ALL, PlaceKind.common("deck", Exposure.SIZE).inPool("secrets"));
        rules.register(
                PlaceKind.ALL,
                PlaceKind.common("bank", Exposure.HIDDEN).inPool("secrets").withoutBottom());
        rules.register(WindowKind.ALL, QUICK);
        rules.register(WindowKind.ALL, SLOW);
        rules.prepare(Toy::deal);
        rules.phase("first", phase);
        rules.phase("rest", game -> pause(game, RED));
        rules.view(
                "coins",
                table -> SEATS.stream()
                        .map(seat -> table.count(hand(seat), COIN))
                        .toList());
        features.forEach(feature -> feature.declare(rules));
    }

    private static void deal(Game game) {
        for (int number = 0; number < 12; number++) game.create(card("c" + number), DECK);
        for (Seat seat : game.seats()) {
            game.create(card(seat.id()), hand(seat));
            game.transfer(COIN, 5, BANK, hand(seat));
        }
    }

    static Place hand(Seat seat) {
        return Place.of("hand", seat);
    }

    static Piece card(String id) {
        return new Piece("card", id);
    }

    static void pause(Game game, Seat seat) {
        game.ask(seat, TITLE, () -> List.of(Action.pass()));
    }

    /** Asks a seat to pay from one coin up to all it has. */
    static int charge(Game game, Seat seat) {
        return game.ask(seat, TITLE, () -> List.of(pay(game, seat, BANK))).get(AMOUNT);
    }

    static Action pay(Game game, Seat seat, Place to) {
        return Action.of("pay")
                .field(AMOUNT, soFar -> Choice.number(1, game.count(hand(seat), COIN)))
                .then(answer -> game.transfer(COIN, answer.get(AMOUNT), hand(seat), to));
    }

    /** Opens a window in which every seat may object. */
    static Optional<Answer> window(Game game, WindowKind kind) {
        return game.window(new Window(kind, "topic", TITLE, Table::seats), seat -> List.of(Action.of("object")));
    }

    static void say(Game game, String words) {
        game.tell(Audience.ALL, Text.quote(words));
    }

    static List<String> said(Match match) {
        return match.pause().chronicle().stream()
                .map(Line::text)
                .filter(text -> text.kind().equals(Text.QUOTE))
                .map(Text::id)
                .toList();
    }

    static int coins(Match match, Seat seat) {
        return match.pause().table().count(hand(seat), COIN);
    }

    static String phase(Match match) {
        return match.pause().table().phase();
    }

    static Input answer(Match match, Seat seat, String type) {
        return new Input(seat, match.pause().prompt(seat).orElseThrow().event(), type, Map.of());
    }

    static Input payment(Match match, Seat seat, Object amount) {
        return new Input(seat, match.pause().prompt(seat).orElseThrow().event(), "pay", Map.of("amount", amount));
    }

    static Input unasked(Match match, Seat seat, Map<String, Object> fields) {
        Draft form = match.pause().anytime(seat).get(0);
        return new Input(seat, form.event(), form.type(), fields);
    }

    static Match send(Match match, Seat seat, String type) {
        return match.apply(answer(match, seat, type));
    }

    static Match pass(Match start, Seat... seats) {
        Match match = start;
        for (Seat seat : seats) match = send(match, seat, Action.PASS);
        return match;
    }

    static Match paid(Match match, Seat seat, int amount) {
        return match.apply(payment(match, seat, amount));
    }

    /** Also checks that the refusal changed nothing. */
    static void assertRefused(Match match, Input input, Refusal.Kind kind) {
        String save = match.save();
        String digest = match.pause().digest();
        assertThatThrownBy(() -> match.apply(input)).isInstanceOfSatisfying(Refusal.class, refusal -> {
            assertThat(refusal.kind()).isEqualTo(kind);
            assertThat(match.pause().rules().texts().missing(refusal.reason())).isEmpty();
        });
        assertThat(match.save()).isEqualTo(save);
        assertThat(match.pause().digest()).isEqualTo(digest);
    }
}
