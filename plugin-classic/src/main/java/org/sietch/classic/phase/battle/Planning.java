package org.sietch.classic.phase.battle;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Dial;
import org.sietch.api.battle.Lineup;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.PlanSpace;
import org.sietch.api.battle.Side;
import org.sietch.api.battle.Sponsor;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.OneOf;
import org.sietch.kernel.prompt.Option;

/** Sealing and revealing battle plans (BATTLE-7). */
public final class Planning {
    private static final Fact<Boolean> HAS_SEALED = Fact.flag("has-sealed", Battles.LIFETIME);
    private static final Fact<Boolean> REVEALED = Fact.flag("plans-revealed", Battles.LIFETIME);

    private static final Field<Integer> DIAL = Field.named("dial");
    private static final Field<Integer> SPICE = Field.named("spice");
    private static final Field<Integer> SPONSORED = Field.named("sponsored");
    private static final Field<Integer> BOOST = Field.named("boost");
    private static final Slot LEADER = new Slot(Field.named("leader"), Lineup::leader);
    private static final Slot COMPANION = new Slot(Field.named("companion"), Lineup::companion);
    private static final Slot WEAPON = new Slot(Field.named("weapon"), Lineup::weapon);
    private static final Slot DEFENSE = new Slot(Field.named("defense"), Lineup::defense);
    private static final List<Slot> SLOTS = List.of(LEADER, COMPANION, WEAPON, DEFENSE);

    private record Slot(Field<Optional<Piece>> field, Function<Lineup, @Nullable Piece> content) {
        List<Option<Optional<Piece>>> options(Few<Lineup> lineups) {
            return lineups.<@Nullable Piece>map(content)
                    .distinct()
                    .map(piece -> Option.orNone(Optional.ofNullable(piece)));
        }

        @Nullable
        Piece in(Answer answer) {
            return answer.find(field).flatMap(piece -> piece).orElse(null);
        }
    }

    private Planning() {}

    public static boolean hasSealed(Table table, Side side) {
        return table.is(HAS_SEALED.about(side));
    }

    public static boolean revealed(Table table) {
        return table.is(REVEALED);
    }

    /** The strengths that some dials offer. */
    public static List<Option<Integer>> strengths(List<Dial> weakestFirst) {
        List<Option<Integer>> options = new ArrayList<>();
        int last = -1;
        for (Dial dial : weakestFirst) {
            if (dial.halves() > last)
                options.add(Option.labelled(Dial.written(dial.halves()), Dial::text, dial.halves()));
            last = dial.halves();
        }
        return options;
    }

    /** A plan in words. */
    public static Text describe(Table table, Plan plan) {
        Text text = Text.of(
                table.setup().advanced() ? "battle.plan-with-spice" : "battle.plan",
                Dial.text(plan.dial().halves()),
                Battles.of(table).describe(plan.lineup()),
                plan.dial().spice());
        return plan.boost() == 0 ? text : Text.of("battle.plan-boosted", text, plan.boost());
    }

    static void seal(Game game, List<Side> sides) {
        Battle battle = sides.get(0).battle();
        List<Seat> seats =
                Few.from(sides).filter(side -> !hasSealed(game, side)).map(Side::seat);
        game.askAll(
                seats, Text.of("battle.ask-plan", battle.territory()), seat -> List.of(form(game, battle.side(seat))));
    }

    static void reveal(Game game, Battle battle) {
        game.set(REVEALED, true);
        for (Side side : battle.sides()) {
            Plan plan = Plan.of(game, side);
            game.set(Plan.SEALED.about(side), plan);
            Strength.disclose(game, side);
            game.tell("battle.reveals", side, describe(game, plan));
            for (Piece piece : plan.lineup().pieces()) {
                if (piece.type().equals(Card.TYPE))
                    game.moveUnder(piece, Cards.hand(side.seat()), Cards.played(side.seat()));
                else commit(game, side, Leader.of(game, piece));
            }
        }
    }

    private static void commit(Game game, Side side, Leader leader) {
        game.set(Leaders.FOUGHT_IN.about(leader), side.territory());
        if (!leader.faction().equals(side.seat())) game.show(leader.piece(), Leaders.held(side.seat()), Audience.ALL);
    }

    private static Action form(Game game, Side side) {
        PlanSpace space = game.recall(Planner.PLANS, side);
        boolean companions = !game.query(Battles.COMPANIONS, side).isEmpty();
        Action action = Action.of("battle-plan");
        for (Slot slot : SLOTS) {
            action.fieldIf(
                    soFar -> companions || !slot.equals(COMPANION),
                    slot.field(),
                    soFar -> Choice.among(slot.options(matching(space, slot, soFar))));
        }
        Function<Answer, Lineup> lineup =
                soFar -> new Lineup(LEADER.in(soFar), COMPANION.in(soFar), WEAPON.in(soFar), DEFENSE.in(soFar));
        int funds = Spice.spendable(game, side.seat(), Purpose.SUPPORT);
        ToIntFunction<Answer> due =
                soFar -> Sponsor.unsubsidized(game, side, soFar.find(SPICE).orElse(0));
        ToIntFunction<Answer> mostBoost = soFar -> Math.min(
                game.query(Battles.BOOST_LIMIT, new Battles.Fielding(side, lineup.apply(soFar))),
                funds - due.applyAsInt(soFar) + soFar.find(SPONSORED).orElse(0));
        return action.field(DIAL, soFar -> Choice.among(strengths(space.dials(lineup.apply(soFar)))))
                .fieldIf(
                        soFar -> game.setup().advanced(),
                        SPICE,
                        soFar -> prices(space.dials(lineup.apply(soFar)), soFar.get(DIAL)))
                .fieldIf(
                        soFar -> Math.min(due.applyAsInt(soFar), Sponsor.spice(game, side)) > 0,
                        SPONSORED,
                        soFar -> Choice.number(
                                Math.max(0, due.applyAsInt(soFar) - funds),
                                Math.min(due.applyAsInt(soFar), Sponsor.spice(game, side))))
                .fieldIf(
                        soFar -> mostBoost.applyAsInt(soFar) > 0,
                        BOOST,
                        soFar -> Choice.number(0, mostBoost.applyAsInt(soFar)))
                .noting(answer -> game.seenBy(side.seat()).query(Battles.PLAN_NOTES, side))
                .then(answer -> {
                    game.get(Sponsor.STANDING.about(side))
                            .ifPresent(sponsor -> Sponsor.stand(
                                    game,
                                    side,
                                    sponsor.seat(),
                                    answer.find(SPONSORED).orElse(0)));
                    Dial dial = new Dial(answer.get(DIAL), answer.find(SPICE).orElse(0));
                    record(
                            game,
                            side,
                            new Plan(
                                    lineup.apply(answer),
                                    dial,
                                    answer.find(BOOST).orElse(0)));
                });
    }

    private static OneOf<Integer> prices(List<Dial> dials, int halves) {
        return Choice.among(Few.from(dials)
                .filter(dial -> dial.halves() == halves)
                .map(dial -> Option.labelled(String.valueOf(dial.spice()), Text::from, dial.spice())));
    }

    /** The lineups that begin as a form does, which has reached a slot. */
    private static Few<Lineup> matching(PlanSpace space, Slot reached, Answer soFar) {
        int filled = SLOTS.indexOf(reached);
        Piece leader = LEADER.in(soFar);
        Piece companion = COMPANION.in(soFar);
        Piece weapon = WEAPON.in(soFar);
        return Few.from(space.lineups())
                .filter(lineup -> (filled < 1 || Objects.equals(leader, lineup.leader()))
                        && (filled < 2 || Objects.equals(companion, lineup.companion()))
                        && (filled < 3 || Objects.equals(weapon, lineup.weapon())));
    }

    private static void record(Game game, Side side, Plan plan) {
        game.set(Plan.SEALED.about(side), plan, Audience.of(side.seat()));
        Strength.fix(game, side);
        game.set(HAS_SEALED.about(side), true);
        game.tell(plan.lineup().leader() == null ? "battle.sealed-leaderless" : "battle.sealed", side);
        game.fire(Battles.SEALED, side);
    }
}
