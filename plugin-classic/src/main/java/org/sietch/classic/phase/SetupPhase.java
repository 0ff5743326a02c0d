package org.sietch.classic.phase;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Faction;
import org.sietch.api.content.ForceKind;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Stack;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** Setup (SETUP-7). Factions insert their own steps. */
public final class SetupPhase implements Feature {
    private static final int TRAITORS_DEALT = 4;
    private static final Field<Piece> TRAITOR = Field.named("traitor");
    private static final Field<Map<Location, Integer>> ELITES = Field.named("elites");
    private static final Field<Map<Location, Integer>> ORDINARY = Field.named("forces");

    private final List<Integer> circles;
    private final int stormStart;

    public SetupPhase(List<Integer> circles, int stormStart) {
        this.circles = circles;
        this.stormStart = stormStart;
    }

    @Override
    public void declare(Rules rules) {
        rules.prepare(game -> game.set(Storm.SECTOR, stormStart));
        rules.opening(Phases.SETUP, game -> game.withoutAnytime(() -> game.fire(Phases.SETTING_UP, Phases.SETUP)));
        rules.rule("setup")
                .extend(
                        Phases.START,
                        Stage.BASE,
                        (table, seat) -> Faction.of(table, seat).start())
                .on(Phases.SETTING_UP, Phases.SetupStep.POSITIONS, (game, phase) -> takeCircles(game))
                .on(Phases.SETTING_UP, Phases.SetupStep.TRAITORS, (game, phase) -> dealTraitors(game))
                .on(
                        Phases.SETTING_UP,
                        Phases.SetupStep.SPICE,
                        (game, phase) -> game.seats()
                                .forEach(seat -> Spice.grant(
                                        game, seat, Faction.of(game, seat).startSpice())))
                .on(Phases.SETTING_UP, Phases.SetupStep.FIXED_FORCES, (game, phase) -> placeForces(game, false))
                .on(Phases.SETTING_UP, Phases.SetupStep.SPLIT_FORCES, (game, phase) -> placeForces(game, true))
                .on(Phases.SETTING_UP, Phases.SetupStep.EARLY_CARDS, (game, phase) -> {
                    if (game.query(Phases.CARDS_FIRST, phase)) dealCards(game);
                })
                .on(Phases.SETTING_UP, Phases.SetupStep.CARDS, (game, phase) -> {
                    if (!game.query(Phases.CARDS_FIRST, phase)) dealCards(game);
                });
    }

    private void takeCircles(Game game) {
        List<Integer> free = new ArrayList<>(circles);
        List<Setup.Player> players = game.setup().players();
        players.stream()
                .map(Setup.Player::position)
                .filter(Objects::nonNull)
                .forEach(position -> free.remove(circles.get(position - 1)));
        for (Setup.Player player : players) {
            int circle = player.position() != null
                    ? circles.get(player.position() - 1)
                    : free.remove(game.random(free.size()));
            game.set(Board.CIRCLE.about(player.seat()), circle);
        }
        StormPhase.orderSeats(game);
        game.tell("setup.seated", game.seats());
    }

    private static void dealTraitors(Game game) {
        List<Seat> seats =
                Few.from(game.seats()).filter(seat -> Faction.of(game, seat).traitorsKept() > 0);
        // Factions from other bundles may have fewer leaders than the printed ones.
        int each = Math.min(TRAITORS_DEALT, game.size(Leaders.TRAITOR_DECK) / Math.max(1, seats.size()));
        Map<Seat, List<Piece>> unwanted = new LinkedHashMap<>();
        for (Seat seat : seats) {
            List<Piece> dealt = game.pieces(Leaders.TRAITOR_DECK).subList(0, each);
            dealt.forEach(card -> game.moveUnder(card, Leaders.TRAITOR_DECK, Leaders.traitors(seat)));
            game.tell(Audience.of(seat), Text.of("setup.traitors-dealt", dealt));
            if (Faction.of(game, seat).traitorsKept() < each) unwanted.put(seat, new ArrayList<>(dealt));
        }
        for (int round = 0; round < each - 1; round++) chooseTraitor(game, round, unwanted);
        unwanted.forEach((seat, cards) ->
                cards.forEach(card -> game.moveUnder(card, Leaders.traitors(seat), Leaders.TRAITOR_DECK)));
    }

    /** Each seat that keeps more than it has chosen so far picks one more. */
    private static void chooseTraitor(Game game, int chosen, Map<Seat, List<Piece>> unwanted) {
        List<Seat> choosers = Few.from(unwanted.keySet())
                .filter(seat -> Faction.of(game, seat).traitorsKept() > chosen);
        if (choosers.isEmpty()) return;
        List<Answer> answers = game.askAll(
                choosers,
                Text.of("setup.choose-traitor"),
                seat -> List.of(Action.of("keep-traitor")
                        .field(TRAITOR, soFar -> Choice.oneOf(unwanted.getOrDefault(seat, List.of())))));
        for (Answer answer : answers) {
            Objects.requireNonNull(unwanted.get(answer.seat())).remove(answer.get(TRAITOR));
            game.tell(Audience.of(answer.seat()), Text.of("setup.traitor-kept", answer.get(TRAITOR)));
        }
    }

    private static void placeForces(Game game, boolean split) {
        for (Seat seat : game.seats()) {
            for (Faction.Start start : game.query(Phases.START, seat)) {
                List<Location> locations = Few.from(start.territories())
                        .flatMap(territory ->
                                Few.from(Board.of(game).land(territory).locations()));
                if (split && locations.size() > 1) split(game, seat, start.forces(), locations);
                if (!split && locations.size() == 1)
                    place(game, Faction.of(game, seat).forces().get(0), start.forces(), locations.get(0));
            }
        }
    }

    private static void split(Game game, Seat seat, int total, List<Location> locations) {
        List<ForceKind> kinds = Faction.of(game, seat).forces();
        Optional<ForceKind> elite = Few.from(kinds).first(ForceKind::elite);
        Answer answer = game.ask(
                seat,
                Text.of("setup.split", total),
                () -> List.of(Action.of("place-forces")
                        .fieldIf(
                                soFar -> elite.isPresent(),
                                ELITES,
                                soFar -> Choice.allocation(
                                        locations,
                                        any -> total,
                                        0,
                                        elite.orElseThrow().count()))
                        .field(ORDINARY, soFar -> {
                            int left = total
                                    - soFar.find(ELITES).map(Forces::total).orElse(0);
                            return Choice.allocation(locations, any -> left, left, left);
                        })));
        answer.get(ORDINARY).forEach((location, count) -> place(game, kinds.get(0), count, location));
        answer.find(ELITES)
                .ifPresent(elites ->
                        elites.forEach((location, count) -> place(game, elite.orElseThrow(), count, location)));
    }

    private static void place(Game game, ForceKind kind, int count, Location location) {
        game.tell(
                "setup.placed",
                kind.owner(),
                Stack.describe(Forces.of(game).deploy(game, Map.of(kind, count), location)),
                location);
    }

    private static void dealCards(Game game) {
        game.fire(Phases.DEALING, Phases.SETUP);
        for (Seat seat : game.seats()) {
            for (int card = game.size(Cards.hand(seat));
                    card < Faction.of(game, seat).startCards();
                    card++) Cards.drawInto(game, seat);
        }
    }
}
