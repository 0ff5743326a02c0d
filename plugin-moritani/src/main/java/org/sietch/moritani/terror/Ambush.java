package org.sietch.moritani.terror;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.sietch.api.cards.Cards;
import org.sietch.api.forces.Arrival;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.turn.Alliances;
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
import org.sietch.kernel.prompt.Answer;
import org.sietch.moritani.Moritani;

/** When a faction enters, the Moritani may reveal a token or offer an alliance (MOR-7, MOR-8, MOR-24 to MOR-26). */
public final class Ambush implements Feature {
    /** The entry that the Moritani were last asked about. */
    public static final Fact<Forces.Presence> QUARRY =
            Fact.of("terror-quarry", Forces.Presence.class, Arrival.LIFETIME);

    private static final String OFFER = "enemy-of-my-enemy";

    /** The one faction that is never offered an alliance. */
    private static final Seat ECAZ = new Seat("ecaz");

    /** The fewest forces that a Low Grumman can strike at (WORLD-49). */
    private static final int LARGE_GROUP = 3;

    @Override
    public void declare(Rules rules) {
        Power alliance = rules.power("moritani.enemy-of-my-enemy", "MOR-24").cancellable();
        Map<Face, Power> powers = new EnumMap<>(Face.class);
        for (Face face : Face.values()) powers.put(face, rules.power("moritani." + face.id(), face.rule));
        alliance.on(Arrival.ARRIVED, Arrival.Reaction.TOKENS, (game, arrival) -> {
            boolean mayOffer = !arrival.seat().equals(ECAZ)
                    && game.query(Alliances.PERMITTED, List.of(Moritani.SEAT, arrival.seat()));
            while (threatens(game, arrival)) {
                game.set(QUARRY, new Forces.Presence(arrival.seat(), arrival.territory()));
                Answer answer = ask(game, arrival, mayOffer);
                if (answer.passed()) return;
                Face face = answer.get(Terror.TOKEN);
                if (answer.type().equals(OFFER)) {
                    mayOffer = false;
                    if (!game.invoke(alliance, Moritani.SEAT, Text.of("terror.offers-alliance", arrival.seat()))
                            || accepts(game, arrival, face)) continue;
                }
                reveal(game, Objects.requireNonNull(powers.get(face)), face, arrival);
            }
        });
    }

    private static boolean threatens(Table table, Arrival arrival) {
        Seat entrant = arrival.seat();
        return arrival.entered()
                && table.size(Terror.lair(arrival.territory())) > 0
                && !Alliances.side(table, Moritani.SEAT).contains(entrant)
                && !Homeworld.occupyingSide(table, Moritani.SEAT).contains(entrant)
                && !(Homeworld.isLow(table, Moritani.SEAT) && Stack.total(arrival.group()) < LARGE_GROUP);
    }

    private static Answer ask(Game game, Arrival arrival, boolean mayOffer) {
        List<String> types = mayOffer ? List.of("reveal-terror", OFFER) : List.of("reveal-terror");
        return game.ask(
                Moritani.SEAT,
                Text.of("terror.ask-reveal", arrival.seat(), arrival.territory()),
                () -> Action.orPass(Few.from(types)
                        .map(type -> Terror.naming(game, Action.of(type), soFar -> Terror.lair(arrival.territory())))));
    }

    private static boolean accepts(Game game, Arrival arrival, Face face) {
        boolean refused = game.ask(
                        arrival.seat(),
                        Text.of("terror.ask-alliance", arrival.territory()),
                        () -> List.of(
                                Action.of("accept-moritani"), Action.pass().labelled(Text.of("terror.refuse"))))
                .passed();
        if (refused) {
            game.tell("terror.refused", arrival.seat());
            return false;
        }
        Terror.takeBack(game, face, arrival.territory());
        Alliances.form(game, Moritani.SEAT, arrival.seat());
        return true;
    }

    private static void reveal(Game game, Power power, Face face, Arrival arrival) {
        game.move(face.piece(), Terror.lair(arrival.territory()), Cards.REMOVED);
        game.invoke(power, Moritani.SEAT, Text.of("terror.revealed", face, arrival.seat(), arrival.territory()));
        game.withoutAnytime(() -> new Effects(game, arrival.seat(), arrival.territory()).apply(face));
    }
}
