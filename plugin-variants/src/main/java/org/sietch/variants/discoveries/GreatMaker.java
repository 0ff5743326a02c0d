package org.sietch.variants.discoveries;

import java.util.List;
import org.sietch.api.board.Board;
import org.sietch.api.desert.SpiceCard;
import org.sietch.api.desert.Worms;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.shipping.Movement;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;

/** A worm whose Nexus is put to a vote, and which the Fremen ride from their reserves (DISC-22 to DISC-25). */
public final class GreatMaker implements Feature {
    private static final SpiceCard CARD = new SpiceCard("great-maker", "Great Maker", 1, null, 0);
    private static final Seat FREMEN = new Seat("fremen");

    private GreatMaker() {}

    static GreatMaker load(Contents contents) {
        contents.name(CARD.piece().text(), CARD.name());
        return new GreatMaker();
    }

    @Override
    public void declare(Rules rules) {
        rules.register(SpiceCard.ALL, CARD);
        rules.rule("great-maker")
                .modify(
                        Worms.ORDINARY,
                        (table, worm, ordinary) -> ordinary && !worm.card().equals(CARD.id()))
                .on(Worms.BEFORE_NEXUS, Stage.OVERRIDE, (game, turn) -> {
                    if (appeared(game)
                            && !game.is(Worms.NEXUS_DUE)
                            && game.seats().size() > 2) vote(game);
                });
        Power ride = rules.openPower("discovery.ride-great-maker", "DISC-24")
                .onlyIf(setup -> setup.seats().contains(FREMEN));
        ride.on(Worms.AFTER_NEXUS, Stage.OVERRIDE, (game, turn) -> {
            if (appeared(game) && Forces.inReserve(game, FREMEN) > 0 && !game.is(Worms.GROUNDED.about(FREMEN)))
                offerRide(game, ride);
        });
    }

    private static boolean appeared(Table table) {
        return Few.from(table.list(Worms.APPEARED)).anyMatch(worm -> worm.card().equals(CARD.id()));
    }

    private static void vote(Game game) {
        int ayes = 0;
        for (Seat seat : game.seats()) {
            boolean aye = !game.ask(
                            seat,
                            Text.of("great-maker.ask-vote"),
                            () -> List.of(
                                    Action.of("vote-for-nexus"), Action.pass().labelled(Text.of("great-maker.no"))))
                    .passed();
            game.tell(aye ? "great-maker.aye" : "great-maker.nay", seat);
            if (aye) ayes++;
        }
        if (2 * ayes > game.seats().size()) game.set(Worms.NEXUS_DUE, true);
    }

    private static void offerRide(Game game, Power power) {
        Answer answer = game.ask(
                FREMEN,
                Text.of("great-maker.ask-ride"),
                () -> Action.orPass(Forces.sending(
                        game,
                        FREMEN,
                        "ride-great-maker",
                        Forces.entries(game, FREMEN, Board.of(game).locations(), Entry.Manner.RIDE, null),
                        Integer.MAX_VALUE)));
        if (answer.passed()) return;
        Entry entry = new Entry(FREMEN, answer.get(Forces.TO), Entry.Manner.RIDE, null);
        game.invoke(power, FREMEN, Text.of("great-maker.ridden", entry.to()));
        if (game.permit(Movement.DECLARED, entry)) Forces.of(game).send(game, entry, answer.get(Forces.TROOPS));
    }
}
