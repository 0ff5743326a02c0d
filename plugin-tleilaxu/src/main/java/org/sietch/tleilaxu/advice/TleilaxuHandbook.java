package org.sietch.tleilaxu.advice;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Result;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Leaders;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Victory;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Amount;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Option;
import org.sietch.tleilaxu.Tleilaxu;
import org.sietch.tleilaxu.revival.EarlyRevival;

/** Teaches bots to play the Tleilaxu, and to deal with them. */
public final class TleilaxuHandbook implements Feature {
    /** Spice beyond this may pay for leaders. */
    private static final int KEPT = 6;

    /** A leader this weak is seldom sent to win a battle. */
    private static final int WEAK = 2;

    @Override
    public void declare(Rules rules) {
        rules.register(
                Handbook.ALL,
                new Handbook(
                        Tleilaxu.SEAT.id(),
                        List.of(
                                Advice.worth("reveal-face-dancer", counsel -> friendWon(counsel) ? 0 : 10),
                                Advice.on("replace-forces", TleilaxuHandbook::takeOver),
                                Advice.on(
                                        "swap-face-dancer",
                                        (counsel, form) -> Suggestion.bestOption(
                                                form, option -> useless(counsel, (Piece) option.value()) ? 1 : 0)),
                                Advice.worth(
                                        "renew-dancers",
                                        counsel -> counsel.table().size(Leaders.spent(counsel.seat())) - 1),
                                Advice.worth("void-face-dancer", counsel -> friendWon(counsel) ? 10 : 0),
                                Advice.on(
                                        "set-revival-terms",
                                        (counsel, form) -> Suggestion.of(
                                                Filling.finish(
                                                        form,
                                                        Map.of(
                                                                "raised-limits",
                                                                Few.from(Filling.options(form))
                                                                        .map(Option::id),
                                                                "discount",
                                                                "ally-pays-half"),
                                                        counsel.random()),
                                                1)),
                                Advice.on("request-leader", TleilaxuHandbook::request),
                                Advice.on("name-leader-price", TleilaxuHandbook::quote),
                                Advice.on(
                                        "accept-leader-price",
                                        (counsel, form) -> requested(counsel.table(), counsel.seat())
                                                .map(leader -> new Suggestion(
                                                        form,
                                                        form.price().orElse(0) <= limit(counsel, leader) ? 1 : 0))),
                                Advice.on(
                                        "grow-ghola",
                                        (counsel, form) -> Suggestion.bestOption(form, option -> {
                                            int strength = ((Leader) option.value()).strength();
                                            return (strength + 1) / 2 <= spare(counsel) ? strength - WEAK : 0;
                                        })),
                                Advice.on("stop-revival", TleilaxuHandbook::stop),
                                Advice.on("send-revived", Counsel::deploy))));
    }

    private static boolean friendWon(Counsel counsel) {
        return counsel.table()
                .get(Result.CURRENT)
                .flatMap(Result::victor)
                .filter(side -> isFriend(counsel, side.seat()))
                .isPresent();
    }

    /** Reserves fill a stronghold. Other ground is not worth them. */
    private static Optional<Suggestion> takeOver(Counsel counsel, Draft form) {
        Table table = counsel.table();
        if (((Amount) form.choice()).max() == 0) return Optional.empty();
        Land land = Board.of(table).land(table.get(Battle.CURRENT).orElseThrow().territory());
        int spice = Few.from(land.locations()).sum(at -> Spice.at(table, at));
        return Suggestion.of(
                Filling.nearest(form, land.stronghold() ? Integer.MAX_VALUE : (spice + 1) / 2),
                land.stronghold() ? 10 : spice);
    }

    private static boolean useless(Counsel counsel, Piece card) {
        return Leaders.onCard(counsel.table(), card)
                .filter(leader -> leader.strength() <= WEAK
                        || isFriend(counsel, Leaders.home(counsel.table(), leader))
                        || Leaders.isDead(counsel.table(), leader))
                .isPresent();
    }

    /** A bot cannot wait for the answer, so it says beforehand what it would pay. */
    private static Optional<Suggestion> request(Counsel counsel, Draft form) {
        if (requested(counsel.table(), counsel.seat()).isPresent()) return Optional.empty();
        return Suggestion.best(Filling.options(form).stream()
                .map(option -> (Leader) option.value())
                .filter(leader -> limit(counsel, leader) >= leader.strength())
                .map(leader -> new Suggestion(
                        Filling.nearest(form.with(leader.id()), limit(counsel, leader)), leader.strength() - WEAK)));
    }

    private static Optional<Suggestion> quote(Counsel counsel, Draft form) {
        Seat asking = new Seat(Filling.options(form).get(0).id());
        return requested(counsel.table(), asking)
                .map(leader -> new Suggestion(
                        Filling.nearest(form.with(asking.id()), isFriend(counsel, asking) ? 0 : leader.strength() + 1),
                        10));
    }

    /** It is worth a Karama against a rival that has nothing else left to ship. */
    private static Optional<Suggestion> stop(Counsel counsel, Draft form) {
        return Suggestion.bestOption(form, option -> -counsel.cardWorth((Piece) option.value()))
                .flatMap(karama -> Suggestion.bestOption(karama.draft(), option -> {
                    Seat target = new Seat(option.id());
                    boolean spent = Forces.inReserve(counsel.table(), target) == 0
                            && counsel.table().query(Victory.STRONGHOLDS, target) > 0;
                    return karama.worth() + (spent && !isFriend(counsel, target) ? 6 : 0);
                }));
    }

    private static Optional<Leader> requested(Table table, Seat seat) {
        return table.get(EarlyRevival.REQUEST.about(seat)).map(request -> Leader.of(table, request.leader()));
    }

    private static int limit(Counsel counsel, Leader leader) {
        return Math.min(spare(counsel), leader.strength() + 1);
    }

    private static int spare(Counsel counsel) {
        return Spice.of(counsel.table(), counsel.seat()) - KEPT;
    }

    private static boolean isFriend(Counsel counsel, Seat seat) {
        return Alliances.side(counsel.table(), counsel.seat()).contains(seat);
    }
}
