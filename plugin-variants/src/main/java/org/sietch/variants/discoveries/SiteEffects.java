package org.sietch.variants.discoveries;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sietch.api.battle.Battles;
import org.sietch.api.cards.Holding;
import org.sietch.api.cards.Karama;
import org.sietch.api.cards.StandIn;
import org.sietch.api.content.Card;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Forces;
import org.sietch.api.spice.Harvest;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** What each discovered place does for its holder (DISC-17 to DISC-21). */
public final class SiteEffects implements Feature {
    private static final int CISTERN_INCOME = 2;
    private static final String TRUTHTRANCE = "truthtrance";

    private enum Nudge {
        ONE_LESS,
        ONE_MORE
    }

    private static final Fact<Integer> UNDIALED = Fact.of("jacurutu-undialed", Integer.class, Battles.LIFETIME);
    private static final Field<Nudge> NUDGE = Field.named("nudge");

    @Override
    public void declare(Rules rules) {
        Power jacurutu = rules.openPower("discovery.jacurutu-sietch", "DISC-17");
        jacurutu.on(
                        Battles.DECIDED,
                        Battles.Verdict.TALLY,
                        (game, result) -> result.loser()
                                .filter(loser -> loser.territory().equals(Find.JACURUTU_SIETCH.territory()))
                                .ifPresent(loser -> game.set(
                                        UNDIALED, Forces.total(Battles.of(game).undialed(game, loser)))))
                .on(
                        Battles.CONCLUDED,
                        Battles.Aftermath.REWARDS,
                        (game, result) -> game.get(UNDIALED)
                                .filter(count -> count > 0)
                                .ifPresent(count -> {
                                    Seat winner = result.victor().orElseThrow().seat();
                                    game.invoke(jacurutu, winner, Text.of("jacurutu.pays", winner, count));
                                    Spice.grant(game, winner, count);
                                }));

        Power cistern = rules.openPower("discovery.cistern", "DISC-18");
        cistern.on(
                Harvest.COLLECTED,
                Harvest.Closing.INCOME,
                (game, turn) -> Sites.holder(game, Find.CISTERN).ifPresent(holder -> {
                    game.invoke(cistern, holder, Text.of("cistern.pays", holder, CISTERN_INCOME));
                    Harvest.collect(game, holder, CISTERN_INCOME, Spice.BANK);
                }));

        Power station = rules.openPower("discovery.ecological-testing-station", "DISC-19");
        station.on(
                Storm.ABOUT_TO_MOVE,
                (game, turn) -> Sites.holder(game, Find.ECOLOGICAL_TESTING_STATION)
                        .filter(holder -> !game.is(Storm.CONTROLLED))
                        .ifPresent(holder -> nudge(game, station, holder)));

        rules.rule("discovery-shrine").extend(StandIn.FOR, SiteEffects::atTheShrine);

        Power orgiz = rules.openPower("discovery.orgiz-processing-station", "DISC-21");
        orgiz.on(
                Harvest.HAULED,
                Harvest.Sharing.SKIM,
                (game, haul) -> Sites.holder(game, Find.ORGIZ_PROCESSING_STATION)
                        .ifPresent(holder -> skim(game, orgiz, holder, haul)));
    }

    private static void nudge(Game game, Power power, Seat holder) {
        int distance = game.get(Storm.DISTANCE).orElseThrow();
        game.ask(
                        holder,
                        Text.of("station.ask", distance),
                        () -> Action.orPass(List.of(Action.of("nudge-storm")
                                .creditedTo(power)
                                .field(NUDGE, soFar -> Choice.oneOfConstants(List.of(Nudge.values()))))))
                .find(NUDGE)
                .map(nudge -> distance + (nudge == Nudge.ONE_MORE ? 1 : -1))
                .ifPresent(changed -> {
                    game.set(Storm.DISTANCE, changed);
                    game.tell("station.changes", holder, changed);
                });
    }

    private static List<String> atTheShrine(Table table, Holding holding) {
        Card card = Card.of(table, holding.piece());
        boolean karama = card.countsAs(Karama.CARD_ID);
        if (!(karama || card.countsAs(TRUTHTRANCE))
                || !Sites.holder(table, Find.SHRINE).equals(Optional.of(holding.seat()))) return List.of();
        return List.of(karama ? TRUTHTRANCE : Karama.CARD_ID);
    }

    private static void skim(Game game, Power power, Seat holder, Harvest.Haul haul) {
        Map<Seat, Integer> shares = haul.shares();
        Few.from(shares.keySet())
                .first(seat -> !seat.equals(holder) && shares.getOrDefault(seat, 0) > 0)
                .ifPresent(collector -> {
                    game.invoke(power, holder, Text.of("orgiz.takes", holder, haul.at()));
                    shares.merge(collector, -1, Integer::sum);
                    shares.merge(holder, 1, Integer::sum);
                });
    }
}
