package org.sietch.classic.phase.battle;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Dial;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Result;
import org.sietch.api.battle.Side;
import org.sietch.api.battle.Sponsor;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Holding;
import org.sietch.api.content.Card;
import org.sietch.api.content.ForceKind;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Cause;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Stack;
import org.sietch.api.spice.Spice;
import org.sietch.classic.phase.BlowPhase;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Option;

/** Decides a battle whose plans are on the table, and takes its toll (BATTLE-18 to BATTLE-29). */
final class Resolution implements Feature {
    private static final Field<Map<ForceKind, Integer>> LOSSES = Field.named("losses");
    private static final Field<List<Piece>> DISCARD = Field.named("discard");

    @Override
    public void declare(Rules rules) {
        rules.rule("battle-result")
                .modify(
                        Battles.MAY_KEEP,
                        Stage.BASE,
                        (table, holding, any) ->
                                !Card.of(table, holding.piece()).has(Card.SINGLE_USE))
                .modify(
                        Battles.WEAPON,
                        Stage.BASE,
                        (table, side, none) -> card(
                                        table, Plan.of(table, side).lineup().weapon())
                                .filter(Card::weapon))
                .modify(Battles.SLAIN, Stage.BASE, (table, side, none) -> struck(table, side))
                .modify(
                        Battles.WINS_TIES,
                        Stage.BASE,
                        (table, side, none) -> side.seat().equals(side.battle().aggressor()))
                .modify(Battles.LEADER_STRENGTH, Stage.BASE, (table, side, none) -> Plan.of(table, side).lineup().disc(table).map(Leader::strength).orElse(0))
.modify(Battles.TOTAL, Battles.Term.BASE, (table, side, none) -> {
                    Plan plan = Plan.of(table, side);
                    return plan.dial().halves()
                            + (table.query(Battles.SLAIN, side)
                                    ? 0
                                    : 2
                                            * table.query(Battles.LEADER_STRENGTH, side));
                });
    }

    static Result resolve(Game game, Battle battle, List<Side> betrayed) {
        if (!betrayed.isEmpty()) return betrayal(game, battle, betrayed);
        return explodes(game, battle) ? explosion(game, battle) : clash(game, battle);
    }

    private static Result betrayal(Game game, Battle battle, List<Side> betrayed) {
        Side winner = betrayed.size() == 1 ? betrayed.get(0).opponent() : null;
        if (winner == null) game.tell("battle.two-traitors");
        else game.tell("battle.won-by-traitor", winner);
        betrayed.forEach(side -> paySupport(game, side));
        int bounty = killLeaders(game, betrayed);
        betrayed.forEach(side -> rout(game, side, winner != null));
        if (winner == null) return new Result(battle, null, true);
        collect(game, winner, bounty);
        keepOrDiscard(game, winner, card -> true);
        return new Result(battle, winner.seat(), true);
    }

    private static Result explosion(Game game, Battle battle) {
        game.tell("battle.explosion", battle.territory());
        battle.sides().forEach(side -> paySupport(game, side));
        killLeaders(game, battle.sides());
        for (Side side : battle.sides()) {
            Optional.ofNullable(Plan.of(game, side).lineup().companion())
                    .ifPresent(companion -> Leaders.of(game).kill(game, Leader.of(game, companion)));
        }
        BlowPhase.devastate(game, battle.territory(), Cause.EXPLOSION);
        battle.sides().forEach(side -> discardPlan(game, side));
        return new Result(battle, null, false);
    }

    private static Result clash(Game game, Battle battle) {
        Side attacker = battle.side(battle.aggressor());
        List<Side> slain = battle.sides().stream()
                .filter(side -> game.contest(Battles.SLAIN, side)).toList();
battle.sides().forEach(side -> game.contest(Battles.LEADER_STRENGTH, side));
        int attack = game.contest(Battles.TOTAL, attacker);
        int defense = game.contest(Battles.TOTAL, attacker.opponent());
        Side winner = attack > defense || (attack == defense && game.contest(Battles.WINS_TIES, attacker))
                ? attacker
                : attacker.opponent();
        game.tell(
                attack == defense ? "battle.won-tie" : "battle.won",
                winner,
                Dial.text(Math.max(attack, defense)),
                Dial.text(Math.min(attack, defense)));
        List<Map<ForceKind, Integer>> allocations = game.query(Battles.ALLOCATIONS, winner);
        battle.sides().forEach(side -> paySupport(game, side));
        int bounty = killLeaders(game, slain);
        rout(game, winner.opponent(), true);
        if (game.query(Battles.PAYS_BOUNTY, battle)) collect(game, winner, bounty);
        takeLosses(game, winner, allocations);
        keepOrDiscard(game, winner, card -> game.query(Battles.MAY_KEEP, new Holding(winner.seat(), card.piece())));
        return new Result(battle, winner.seat(), false);
    }

    private static boolean explodes(Table table, Battle battle) {
        return battle.sides().stream()
                        .anyMatch(side -> table.query(Battles.WEAPON, side)
                                .filter(weapon -> weapon.has(Card.LASGUN))
                                .isPresent())
                && battle.sides().stream()
                        .anyMatch(side -> Plan.of(table, side).lineup().has(table, card -> card.has(Card.SHIELD)));
    }

    private static boolean struck(Table table, Side side) {
        List<String> stopped = card(table, Plan.of(table, side).lineup().defense())
                .map(Card::asDefense)
                .orElse(List.of());
        return table.query(Battles.WEAPON, side.opponent())
                .filter(weapon -> weapon.has(Card.LASGUN) || !stopped.containsAll(weapon.asWeapon()))
                .isPresent();
    }

    private static void paySupport(Game game, Side side) {
        Spice.spend(game, side.seat(), Sponsor.ownShare(game, side));
        game.get(Sponsor.STANDING.about(side)).ifPresent(sponsor -> Spice.spend(game, sponsor.seat(), sponsor.spice()));
    }

    /** Returns the strength of the leaders killed. */
    private static int killLeaders(Game game, List<Side> sides) {
        List<Leader> leaders = sides.stream()
                .flatMap(side -> Plan.of(game, side).lineup().disc(game).stream())
                .toList();
        int strength = sides.stream().mapToInt(side -> game.query(Battles.LEADER_STRENGTH, side)).sum();
leaders.forEach(leader -> Leaders.of(game).kill(game, leader)); return strength;
    }

    private static void rout(Game game, Side side, boolean byAWinner) {
        Forces.of(game).destroy(game, side.seat(), at -> at.isIn(side.territory()), Cause.BATTLE);
        if (byAWinner) game.fire(Battles.DEFEATED, side);
        discardPlan(game, side);
    }

    /** The cards that a side keeps go back to its hand, and the rest are discarded together. */
    private static void discardPlan(Game game, Side side) {
        Seat seat = side.seat();
        List<Piece> kept = game.list(Battles.KEPT.about(seat));
        List<Piece> discarded = new ArrayList<>(Plan.of(game, side).lineup().cards());
        for (Piece card : kept) {
            discarded.remove(card);
            game.moveUnder(card, Cards.played(seat), Cards.hand(seat));
        }
        if (!kept.isEmpty()) game.tell("battle.keeps", seat, kept);
        Cards.of(game).discard(game, seat, discarded);
    }

    private static void collect(Game game, Side winner, int bounty) {
        if (bounty == 0) return;
        Spice.grant(game, winner.seat(), bounty);
        game.tell("battle.bounty", winner, bounty);
    }

    private static void takeLosses(Game game, Side winner, List<Map<ForceKind, Integer>> allocations) {
        Map<ForceKind, Integer> losses = allocations.size() == 1
                ? allocations.get(0)
                : game.ask(
                                winner.seat(),
                                Text.of("battle.ask-losses"),
                                () -> List.of(Action.of("choose-losses")
                                        .field(
                                                LOSSES,
                                                soFar -> Choice.among(allocations.stream()
                                                        .map(Resolution::option)
                                                        .toList()))))
                        .get(LOSSES);
        losses.forEach((kind, count) -> {
            List<Stack> among = Forces.in(game, winner.seat(), winner.territory()).stream()
                    .filter(stack -> stack.kind().equals(kind.id()))
                    .toList();
            Forces.of(game).lose(game, among, count, Cause.BATTLE);
        });
    }

    private static Option<Map<ForceKind, Integer>> option(Map<ForceKind, Integer> allocation) {
        String id = allocation.entrySet().stream()
                .map(entry -> entry.getValue() + " " + entry.getKey().id())
                .sorted()
                .collect(Collectors.joining(", "));
        return Option.of(id, Forces.describe(allocation), allocation);
    }

    private static void keepOrDiscard(Game game, Side winner, Predicate<Card> mayKeep) {
        Seat seat = winner.seat();
        List<Piece> played = Plan.of(game, winner).lineup().cards();
        List<Piece> kept = new ArrayList<>(played.stream()
                .filter(card -> mayKeep.test(Card.of(game, card)))
                .toList());
        if (!kept.isEmpty()) {
            List<Piece> keepable = List.copyOf(kept);
            game.ask(
                            seat,
                            Text.of("battle.ask-keep"),
                            () -> List.of(Action.of("keep-cards")
                                    .field(DISCARD, soFar -> Choice.someOf(keepable, 0, keepable.size()))))
                    .get(DISCARD)
                    .forEach(kept::remove);
        }
        game.set(Battles.KEPT.about(seat), List.copyOf(kept));
        discardPlan(game, winner);
    }

    private static Optional<Card> card(Table table, @Nullable Piece piece) {
        return Optional.ofNullable(piece).map(it -> Card.of(table, it));
    }
}
