package org.sietch.nexus.card;

import java.util.List;
import org.sietch.api.cards.Cards;
import org.sietch.api.forces.Leaders;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Choice;

/** Asks whether a seat holds a traitor among one's own leaders (NCARD-40). */
public final class EcazCard extends NexusCard {
    public EcazCard() {
        super("ecaz");
    }

    @Override
    public void declare(Rules rules) {
        NexusEffect question = secretAlly(rules, "ask-about-traitors", "NCARD-40");
        question.power()
                .offer(
                        Game.AT_REST,
                        (game, seat, turn) -> question.option(
                                game,
                                seat,
                                () -> !targets(game, seat).isEmpty(),
                                action -> action.field(Cards.TARGET, soFar -> Choice.oneOf(targets(game, seat))),
                                answer -> ask(game, seat, answer.get(Cards.TARGET))));
    }

    private static List<Seat> targets(Table table, Seat asker) {
        return Few.from(Alliances.others(table, asker)).filter(seat -> table.query(Leaders.KEEPS_TRAITORS, seat));
    }

    private static void ask(Game game, Seat asker, Seat named) {
        boolean holds = Few.from(Leaders.inPayOf(game, named))
                .anyMatch(leader -> leader.faction().equals(asker));
        Audience both = Audience.of(asker, named);
        game.tell("ecaz-card.asks", asker, named);
        game.disclose(both, holds);
        game.tell(both, Text.of(holds ? "ecaz-card.yes" : "ecaz-card.no", named, asker));
    }
}
