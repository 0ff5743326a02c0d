package org.sietch.classic.phase.battle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Lineup;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.PlanRule;
import org.sietch.api.battle.PlanSpace;
import org.sietch.api.battle.Side;
import org.sietch.api.battle.Sponsor;
import org.sietch.api.battle.Troop;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;

/**
 * Works out the legal plans of a side from what it holds (BATTLE-9 to BATTLE-12).
 *
 * @param pieces its available leaders and its hand
 */
record Planner(Table table, Side side, List<Piece> pieces, List<PlanRule> rules) {
    private static final PlanRule LEADER_IF_ABLE =
            PlanRule.onLineup(PlanRule.Rank.LEADER, lineup -> lineup.leader() != null);

    static Planner of(Table table, Side side) {
        List<Piece> pieces = new ArrayList<>();
        Leaders.available(table, side.seat(), side.territory()).forEach(leader -> pieces.add(leader.piece()));
        pieces.addAll(table.pieces(Cards.hand(side.seat())));
        List<PlanRule> rules = new ArrayList<>(table.query(Battles.PLAN_RULES, side));
        rules.add(LEADER_IF_ABLE);
        rules.sort(Comparator.comparing(PlanRule::rank));
        return new Planner(table, side, pieces, rules);
    }

    Planner with(Piece piece) {
        return new Planner(
                table, side, Stream.concat(pieces.stream(), Stream.of(piece)).toList(), rules);
    }

    Planner without(List<Piece> gone) {
        List<Piece> fewer = new ArrayList<>(pieces);
        gone.forEach(fewer::remove);
        return new Planner(table, side, fewer, rules);
    }

    PlanSpace plans() {
        int spice = Spice.spendable(table, side.seat(), Purpose.SUPPORT)
                + Sponsor.spice(table, side)
                + table.query(Battles.SUBSIDY, side);
        List<Troop> troops = table.query(Battles.TROOPS, side);
        List<Lineup> lineups = lineups();
        Map<Lineup, Integer> withheld = new HashMap<>();
        for (Lineup lineup : lineups) {
            int forces = table.query(Battles.WITHHELD, new Battles.Fielding(side, lineup));
            if (forces > 0) withheld.put(lineup, forces);
        }
        PlanSpace space = new PlanSpace(
                lineups,
                Strength.dials(troops, spice),
                (lineup, dial) ->
                        withheld.isEmpty() || Strength.allows(troops, dial, withheld.getOrDefault(lineup, 0)));
        for (PlanRule rule : rules) space = space.meeting(rule).orElse(space);
        return space;
    }

    /** Whether the side could keep every answer and promise it has given, and still field a leader if it has one. */
    boolean keepsItsWord() {
        PlanSpace space = plans();
        boolean hasLeader = pieces.stream().anyMatch(piece -> piece.type().equals(Leader.TYPE));
        return rules.stream()
                .filter(rule -> rule.binding() || (hasLeader && rule.rank() == PlanRule.Rank.LEADER))
                .allMatch(rule -> space.meeting(rule).isPresent());
    }

    private List<Lineup> lineups() {
        List<@Nullable Piece> companions = orNothing(table.query(Battles.COMPANIONS, side));
        List<Lineup> lineups = new ArrayList<>();
        for (Piece leader : Stream.concat(
                        pieces.stream().filter(piece -> piece.type().equals(Leader.TYPE)), cards(Card::hero).stream())
                .toList()) {
            List<@Nullable Piece> weapons = slot(leader, Plan.Element.WEAPON, Card::strikes);
            List<@Nullable Piece> defenses = slot(leader, Plan.Element.DEFENSE, Card::guards);
            for (Piece companion : companions) {
                for (Piece weapon : weapons) {
                    for (Piece defense : defenses) {
                        if (goTogether(weapon, defense)) lineups.add(new Lineup(leader, companion, weapon, defense));
                    }
                }
            }
        }
        lineups.add(Lineup.EMPTY);
        return lineups;
    }

    private List<@Nullable Piece> slot(Piece leader, Plan.Element slot, Predicate<Card> role) {
        return orNothing(cards(card -> card.fitsInPlan()
                ? role.test(card) || card.worthless()
                : table.query(Battles.FILLS, new Battles.Filler(side, leader, slot, card))));
    }

    /** A card serves outside its own slot only beside another. */
    private boolean goTogether(@Nullable Piece weapon, @Nullable Piece defense) {
        if (weapon != null && weapon.equals(defense) && Collections.frequency(pieces, weapon) < 2) return false;
        return (!is(weapon, Card::defense) || is(defense, card -> !card.has(Card.VEILED)))
                && (!is(defense, Card::weapon) || is(weapon, card -> !card.has(Card.VEILED)));
    }

    private boolean is(@Nullable Piece piece, Predicate<Card> test) {
        return piece != null && test.test(Card.of(table, piece));
    }

    private List<Piece> cards(Predicate<Card> test) {
        List<Piece> cards = new ArrayList<>();
        for (Piece piece : pieces) {
            if (piece.type().equals(Card.TYPE) && !cards.contains(piece) && test.test(Card.of(table, piece)))
                cards.add(piece);
        }
        return cards;
    }

    private static List<@Nullable Piece> orNothing(List<Piece> pieces) {
        List<@Nullable Piece> slot = new ArrayList<>();
        slot.add(null);
        slot.addAll(pieces);
        return slot;
    }
}
