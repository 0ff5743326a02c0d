package org.sietch.ecaz.recruits;

import java.util.List;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Handbook;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.content.Components;
import org.sietch.api.forces.Allowance;
import org.sietch.api.forces.Revival;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.prompt.WindowKind;

/** Doubles everyone's free revivals, and raises the limit to seven (ECAZCARD-2 to ECAZCARD-4). */
public final class Recruits implements Feature {
    private static final Piece CARD = Card.piece("recruits");
    private static final int LIMIT = 7;
    private static final WindowKind WINDOW = new WindowKind(CARD.id(), true);
    private static final Fact<Boolean> PLAYED = Fact.flag("recruits", Lifetime.PHASE);

    private Recruits() {}

    /** The card and its rule. */
    public static Feature load(Contents contents) {
        contents.texts("texts/recruits.properties");
        return Feature.of(Components.load(contents, "data/recruits.json").deck(), new Recruits());
    }

    @Override
    public void declare(Rules rules) {
        rules.register(WindowKind.ALL, WINDOW);
        Power power = rules.openPower("card.recruits", "ECAZCARD-2");
        power.on(
                        Revival.OPENS,
                        Revival.Opening.CARDS,
                        (game, phase) -> Cards.window(game, WINDOW, Text.of("recruits.window"), power, CARD, () -> {
                            game.set(PLAYED, true);
                            game.tell("recruits.played", LIMIT);
                        }))
                .modify(
                        Revival.ALLOWANCE,
                        Allowance.Step.MULTIPLY,
                        (table, seat, allowance) -> table.is(PLAYED)
                                ? allowance.withFree(2 * allowance.free()).limitAtLeast(LIMIT)
                                : allowance);
        rules.register(Handbook.ALL, new Handbook(CARD.id(), List.of(Advice.worth(CARD.id(), Recruits::worth))));
    }

    /** The seat's side should gain more forces than the average rival. */
    private static double worth(Counsel counsel) {
        Table table = counsel.table();
        List<Seat> side = Alliances.side(table, counsel.seat());
        return Few.from(side).sum(seat -> gain(table, seat))
                - table.seats().stream()
                        .filter(seat -> !side.contains(seat))
                        .mapToInt(seat -> gain(table, seat))
                        .average()
                        .orElse(0);
    }

    private static int gain(Table table, Seat seat) {
        int free = table.query(Revival.ALLOWANCE, seat).free();
        return Math.max(0, Math.min(2 * free, Revival.of(table).revivable(table, seat)) - free);
    }
}
