package org.sietch.bots.judgement;

import java.util.List;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.api.turn.Victory;
import org.sietch.bots.level.Skill;
import org.sietch.bots.level.Weight;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;

/** What it is worth to a seat that one side or another wins by strongholds on this turn. */
public final class Ambition {
    private static final String PREDICTION = "prediction";
    private static final int MID_GAME = 5;

    private final Mind mind;
    private final boolean heir;
    /** Whether another side wins if time runs out, so that a block is worth only the turns that it buys. */
    private final boolean outsider;

    Ambition(Mind mind) {
        this.mind = mind;
        List<Seat> heirs = heirs(mind);
        heir = heirs.contains(mind.seat());
        outsider = !heir && !heirs.isEmpty();
    }

    /** Those who would win by default if time ran out now, for a level that minds it. */
    public static List<Seat> heirs(Mind mind) {
        if (!mind.has(Skill.TIMING) || mind.table().turn() == 0) return List.of();
        Table table = mind.table();
        Victory.Claim claim = table.query(Victory.CLAIM, Phases.lastTurn(table)).orElse(null);
        if (claim == null || claim.rank() == Victory.Rank.MOST_STRONGHOLDS) return List.of();
        if (claim.rank() == Victory.Rank.DEFAULT || claim.rank() == Victory.Rank.FALLBACK)
            return claim.outcome().winners();
        // A side that stands to win hides the claim that would follow.
        return Few.of(new Seat("guild"), new Seat("fremen"))
                .first(table.seats()::contains)
                .map(seat -> Alliances.side(table, seat))
                .orElse(List.of());
    }

    /** What the turns after this one are worth, against those left in the middle of a game. After the last it is 0. */
    static double turnsWorth(Mind mind, Weight horizon) {
        int left = Math.max(0, Phases.lastTurn(mind.table()) - mind.table().turn());
        if (!mind.has(Skill.TIMING)) return Math.min(1, left);
        return left / (left + mind.weight(horizon)) * (MID_GAME + mind.weight(horizon)) / MID_GAME;
    }

    double victory() {
        double elapsed = (double) mind.table().turn() / Phases.lastTurn(mind.table());
        boolean pressed = mind.has(Skill.TIMING) && !heir;
        return mind.weight(Weight.VICTORY) * (1 + (pressed ? mind.weight(Weight.URGENCY) * elapsed * elapsed : 0));
    }

    /** What the Fremen victory is worth, which would take the place of a default. */
    double sietches(boolean shared) {
        if (shared == heir) return 0;
        return shared ? victory() : -mind.weight(Weight.HEIRS_DEFEAT);
    }

    double rivalsVictory(int side) {
        if (!mind.has(Skill.TIMING)) return -mind.weight(Weight.DEFEAT);
        if (hasForetold(side)) return mind.weight(Weight.VICTORY);
        return -mind.weight(heir ? Weight.HEIRS_DEFEAT : Weight.DEFEAT)
                * (outsider ? turnsWorth(mind, Weight.PATIENCE) : 1);
    }

    private boolean hasForetold(int side) {
        Table table = mind.table();
        if (table.find(PlaceKind.ALL, PREDICTION).isEmpty()) return false;
        List<Piece> cards = table.pieces(Place.of(PREDICTION, mind.seat()));
        if (cards.size() < 2 || !cards.get(1).id().equals(String.valueOf(table.turn()))) return false;
        return (side >> table.seats().indexOf(new Seat(cards.get(0).id())) & 1) != 0;
    }
}
