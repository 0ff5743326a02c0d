package org.sietch.api.battle;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sietch.api.content.Card;
import org.sietch.api.content.Leader;
import org.sietch.kernel.Few;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;

/**
 * The pieces in a battle plan.
 *
 * @param leader a leader's disc, or a card that stands in for one
 */
public record Lineup(
        @Nullable Piece leader,
        @Nullable Piece companion,
        @Nullable Piece weapon,
        @Nullable Piece defense) {
    /** No leader and no card. */
    public static final Lineup EMPTY = new Lineup(null, null, null, null);

    /** Whatever fills its slots. */
    public List<Piece> pieces() {
        return Few.present(leader, companion, weapon, defense);
    }

    /** Its treachery cards. */
    public List<Piece> cards() {
        return Few.from(pieces()).filter(piece -> piece.type().equals(Card.TYPE));
    }

    /** Its leader, unless that slot is empty or holds a card. */
    public Optional<Leader> disc(Table table) {
        return Optional.ofNullable(leader)
                .filter(piece -> piece.type().equals(Leader.TYPE))
                .map(piece -> Leader.of(table, piece));
    }

    /** The card in the weapon slot, if it is a weapon there. */
    public Optional<Card> arms(Table table) {
        return Optional.ofNullable(weapon).map(piece -> Card.of(table, piece)).filter(Card::strikes);
    }

    /** The card in the defense slot, if it is a defense there. */
    public Optional<Card> armour(Table table) {
        return Optional.ofNullable(defense).map(piece -> Card.of(table, piece)).filter(Card::guards);
    }

    /** Whether any of its cards passes a test. */
    public boolean has(Table table, Predicate<Card> test) {
        return Few.from(cards()).anyMatch(card -> test.test(Card.of(table, card)));
    }
}
