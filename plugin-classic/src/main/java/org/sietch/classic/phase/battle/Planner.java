package org.sietch.classic.phase.battle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
import org.sietch.kernel.Few;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Derived;

/**
 * Works out the legal plans of a side from what it holds (BATTLE-9 to BATTLE-12).
 *
 * @param pieces its available leaders and its hand
 */
record Planner(Table table, Side side, Few<Piece> pieces, Few<PlanRule> rules) {
    /** A side's form and its bot ask for the same plans. */
    static final Derived<Side, PlanSpace> PLANS =
            Derived.of((table, side) -> of(table, side).plans());

    private static final PlanRule LEADER_IF_ABLE =
            PlanRule.onLineup(PlanRule.Rank.LEADER, lineup -> lineup.leader() != null);

    /** A card of the hand, with what is asked of it for every lineup. */
    private record Held(Piece piece, Card card, boolean filler, boolean weapon, boolean defense, boolean veiled) {
        Held(Piece piece, Card card) {
            this(piece, card, !card.fitsInPlan(), card.weapon(), card.defense(), card.has(Card.VEILED));
        }
    }

    static Planner of(Table table, Side side) {
        Few<Piece> leaders = Few.from(Leaders.available(table, side.seat(), side.territory()))
                .map(Leader::piece);
        Few<PlanRule> rules = Few.from(table.query(Battles.PLAN_RULES, side)).with(LEADER_IF_ABLE);
        return new Planner(
                table,
                side,
                leaders.concat(table.pieces(Cards.hand(side.seat()))),
                rules.sorted(Comparator.comparing(PlanRule::rank)));
    }

    /** How many forces a side must leave undialed for the cards that only fill a slot of its lineup. */
    static int withheld(Table table, Side side, Lineup lineup) {
        return withheld(table, side, lineup.leader(), Plan.Element.WEAPON, lineup.weapon())
                + withheld(table, side, lineup.leader(), Plan.Element.DEFENSE, lineup.defense());
    }

    private static int withheld(
            Table table, Side side, @Nullable Piece leader, Plan.Element slot, @Nullable Piece piece) {
        if (leader == null || piece == null || Card.of(table, piece).fitsInPlan()) return 0;
        return table.query(Battles.WITHHELD, new Battles.Filler(side, leader, slot, Card.of(table, piece)));
    }

    Planner with(Piece piece) {
        return new Planner(table, side, pieces.with(piece), rules);
    }

    Planner without(List<Piece> gone) {
        Few<Piece> fewer = pieces;
        for (Piece piece : gone) fewer = fewer.without(piece);
        return new Planner(table, side, fewer, rules);
    }

    PlanSpace plans() {
        int spice = Spice.spendable(table, side.seat(), Purpose.SUPPORT)
                + Sponsor.spice(table, side)
                + table.query(Battles.SUBSIDY, side);
        List<Troop> troops = table.query(Battles.TROOPS, side);
        Map<Lineup, Integer> withheld = new HashMap<>();
        Few<Lineup> lineups = lineups(withheld);
        PlanSpace space = new PlanSpace(
                lineups,
                Strength.dials(troops, spice),
                withheld.isEmpty()
                        ? PlanSpace.ALL_FIT
                        : (lineup, dial) -> Strength.allows(troops, dial, withheld.getOrDefault(lineup, 0)));
        for (PlanRule rule : rules) space = space.meeting(rule).orElse(space);
        return space;
    }

    /** Whether the side could keep every answer and promise it has given, and still field a leader if it has one. */
    boolean keepsItsWord() {
        PlanSpace space = plans();
        boolean hasLeader = pieces.anyMatch(piece -> piece.type().equals(Leader.TYPE));
        return rules.filter(rule -> rule.binding() || (hasLeader && rule.rank() == PlanRule.Rank.LEADER))
                .allMatch(rule -> space.meeting(rule).isPresent());
    }

    /** @param withheld is given the lineups that need some forces undialed */
    private Few<Lineup> lineups(Map<Lineup, Integer> withheld) {
        Few<Held> cards = pieces.filter(piece -> piece.type().equals(Card.TYPE))
                .distinct()
                .map(piece -> new Held(piece, Card.of(table, piece)));
        Few<Held> weapons = cards.filter(held -> held.filler || held.card.strikes() || held.card.worthless());
        Few<Held> defenses = cards.filter(held -> held.filler || held.card.guards() || held.card.worthless());
        Few<Piece> heroes = cards.filter(held -> held.card.hero()).map(Held::piece);
        List<@Nullable Piece> companions = orNone(table.query(Battles.COMPANIONS, side));
        List<Lineup> lineups = new ArrayList<>(64);
        for (Piece leader :
                pieces.filter(piece -> piece.type().equals(Leader.TYPE)).concat(heroes)) {
            List<@Nullable Held> first = slot(leader, Plan.Element.WEAPON, weapons);
            List<@Nullable Held> second = slot(leader, Plan.Element.DEFENSE, defenses);
            for (Piece companion : companions) {
                for (Held weapon : first) {
                    for (Held defense : second) {
                        if (!goTogether(weapon, defense)) continue;
                        Lineup lineup = new Lineup(
                                leader,
                                companion,
                                weapon == null ? null : weapon.piece,
                                defense == null ? null : defense.piece);
                        lineups.add(lineup);
                        boolean filled = (weapon != null && weapon.filler) || (defense != null && defense.filler);
                        if (filled && withheld(table, side, lineup) > 0)
                            withheld.put(lineup, withheld(table, side, lineup));
                    }
                }
            }
        }
        lineups.add(Lineup.EMPTY);
        return Few.from(lineups);
    }

    /** What may fill a slot behind a leader, beginning with nothing. */
    private List<@Nullable Held> slot(Piece leader, Plan.Element slot, Few<Held> cards) {
        return orNone(cards.filter(
                held -> !held.filler || table.query(Battles.FILLS, new Battles.Filler(side, leader, slot, held.card))));
    }

    /** Null, for an empty slot, and then the items. */
    private static <T> List<@Nullable T> orNone(List<T> items) {
        List<@Nullable T> choices = new ArrayList<>(items.size() + 1);
        choices.add(null);
        choices.addAll(items);
        return choices;
    }

    /** A card serves outside its own slot only beside another. */
    private boolean goTogether(@Nullable Held weapon, @Nullable Held defense) {
        if (weapon == null || defense == null)
            return (weapon == null || !weapon.defense) && (defense == null || !defense.weapon);
        if (weapon.piece.equals(defense.piece) && Collections.frequency(pieces, weapon.piece) < 2) return false;
        return !(weapon.defense && defense.veiled) && !(defense.weapon && weapon.veiled);
    }
}
