package org.sietch.classic.faction.benegesserit;

import java.util.List;
import java.util.stream.IntStream;
import org.sietch.api.cards.FactQuestion;
import org.sietch.api.display.Display;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.api.turn.Victory;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Outcome;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** The Bene Gesserit foretell the winner and the turn (BG-2 to BG-4). The two choices are cards, kept face down. */
public final class Prediction implements Feature {
    private static final Seat BENE_GESSERIT = new Seat("bene-gesserit");
    private static final String FACTION = "faction";

    public static final Place CHOSEN = Place.of("prediction", BENE_GESSERIT);
    public static final Place UNUSED = Place.of("unused-predictions", BENE_GESSERIT);

    private static final Field<Seat> WINNER = Field.named("winner");
    private static final Field<Integer> TURN = Field.named("turn");

    @Override
    public void declare(Rules rules) {
        rules.register(
                PlaceKind.ALL, PlaceKind.owned(CHOSEN.kind(), Exposure.SIZE).inPool(CHOSEN.kind()));
        rules.register(
                PlaceKind.ALL, PlaceKind.owned(UNUSED.kind(), Exposure.SIZE).inPool(CHOSEN.kind()));
        rules.prepare(game -> {
            rivals(game).forEach(seat -> game.create(factionCard(seat.id()), UNUSED));
            IntStream.rangeClosed(1, Phases.LAST_TURN).forEach(turn -> game.create(turnCard(turn), UNUSED));
        });
        rules.register(
                FactQuestion.ALL,
                new FactQuestion(
                        "predicted-faction",
                        (table, seat) -> seat.equals(BENE_GESSERIT),
                        table -> Few.from(rivals(table)).map(Seat::text),
                        0,
                        (table, seat, id, none) -> predicted(table, factionCard(id))));
        rules.register(
                FactQuestion.ALL,
                new FactQuestion(
                        "predicted-turn",
                        (table, seat) -> seat.equals(BENE_GESSERIT),
                        table -> List.of(),
                        Phases.LAST_TURN,
                        (table, seat, none, turn) -> predicted(table, turnCard(turn))));
        Display.notes(
                rules,
                "prediction-note",
                BENE_GESSERIT,
                table -> table.pieces(CHOSEN).isEmpty()
                        ? List.of()
                        : List.of(
                                Text.of("prediction.note", table.pieces(CHOSEN).toArray())));
        rules.power("bene-gesserit.prediction", "BG-3")
                .on(Phases.SETTING_UP, Phases.SetupStep.PREDICTION, (game, phase) -> predict(game))
                .influence(
                        Victory.CLAIM,
                        Victory.Rank.USURP,
                        (table, turn, claim) -> claim.map(it -> usurp(table, turn, it)));
    }

    public static Piece factionCard(String id) {
        return new Piece(FACTION, id);
    }

    public static Piece turnCard(int turn) {
        return new Piece(Text.NUMBER, String.valueOf(turn));
    }

    private static void predict(Game game) {
        Answer answer = game.ask(
                BENE_GESSERIT,
                Text.of("prediction.ask"),
                () -> List.of(Action.of("predict")
                        .field(WINNER, soFar -> Choice.oneOf(rivals(game)))
                        .field(TURN, soFar -> Choice.number(1, Phases.lastTurn(game)))));
        game.moveUnder(factionCard(answer.get(WINNER).id()), UNUSED, CHOSEN);
        game.moveUnder(turnCard(answer.get(TURN)), UNUSED, CHOSEN);
    }

    private static Victory.Claim usurp(Table table, int turn, Victory.Claim claim) {
        if ((claim.rank() != Victory.Rank.STRONGHOLDS && claim.rank() != Victory.Rank.MOST_STRONGHOLDS)
                || !predicted(table, turnCard(turn))) return claim;
        return Few.from(claim.outcome().winners())
                .first(winner -> predicted(table, factionCard(winner.id())))
                .map(winner -> new Victory.Claim(
                        Victory.Rank.USURP,
                        new Outcome(List.of(BENE_GESSERIT), Text.of("prediction.true", winner, turn))))
                .orElse(claim);
    }

    private static boolean predicted(Table table, Piece card) {
        return table.holds(CHOSEN, card);
    }

    private static List<Seat> rivals(Table table) {
        return Alliances.others(table, BENE_GESSERIT);
    }
}
