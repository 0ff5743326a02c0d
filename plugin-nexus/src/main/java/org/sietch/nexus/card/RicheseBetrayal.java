package org.sietch.nexus.card;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sietch.api.bidding.Acquisition;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.api.spice.Payments;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.OpenWindow;
import org.sietch.kernel.prompt.WindowKind;

/** Vetoes Richese's purchase of a Richese card, or sends the price of its sale to the bank (NRICH-53 to NRICH-100). */
public final class RicheseBetrayal extends NexusCard {
    public static final String USE = "richeseBetrayalUse";
    public static final WindowKind WINDOW = new WindowKind("richese-betrayal", false, "richeseBetrayalPass");

    /** The public terms of the open window. */
    public record Terms(String source, Seat buyer, boolean sale, int price) {
        /** Whether the card may turn out not to be a Richese card. */
        public boolean blind() {
            return source.equals(Acquisition.NORMAL) || source.equals(Acquisition.KARAMA);
        }
    }

    public static final Fact<Terms> OPEN = Fact.of("richese-betrayal", Terms.class, Lifetime.PHASE);

    /** The view's field, with exactly the keys of NRICH-92. No commitment can forbid this use, so none is blocked. */
    @JsonInclude(JsonInclude.Include.ALWAYS)
    public record Reaction(
            String event,
            String kind,
            Seat target,
            Seat buyer,
            String source,
            int price,
            boolean canPass,
            boolean hasPassed,
            boolean canUse,
            @Nullable String blocked) {}

    private static final Fact<Boolean> DIVERTED = Fact.flag("richese-sale-diverted", Lifetime.PHASE);
    private static final String CACHE = "cache";
    private static final String BLACK_MARKET = "blackMarket";

    public RicheseBetrayal() {
        super("richese");
    }

    @Override
    public void declare(Rules rules) {
        NexusEffect effect = betrayal(rules, "betray-richese", "NRICH-53");
        boolean active = rules.meets(effect.power()::appliesTo);
        if (active) rules.register(WindowKind.ALL, WINDOW);
        rules.view("richeseBetrayalPreview", table -> active);
        rules.windowView("richeseBetrayalReaction", effect.power().id(), this::reaction);
        effect.power()
                .guard(Acquisition.PROPOSED, (game, acquisition) -> allows(game, effect, acquisition))
                .on(Payments.DUE, Stage.OVERRIDE, (game, bill) -> {
                    if (game.is(DIVERTED)) bill.sendToBank();
                    game.clear(DIVERTED);
                });
    }

    private boolean allows(Game game, NexusEffect effect, Acquisition acquisition) {
        boolean purchase = acquisition.buyer().equals(faction);
        if (purchase ? acquisition.source().equals(BLACK_MARKET) : !faction.equals(acquisition.seller())) return true;
        Terms terms = new Terms(acquisition.source(), acquisition.buyer(), !purchase, acquisition.price());
        String key = "betrayal." + (purchase ? terms.source() : "sale");
        game.set(OPEN, terms);
        boolean used = effect.window(
                        game,
                        WINDOW,
                        Text.of(key, terms.buyer(), terms.price()),
                        game.seats(),
                        () -> List.of(effect.action(USE).noting(answer -> List.of(Text.of(key + ".use")))))
                .isPresent();
        game.clear(OPEN);
        if (!used) return true;
        if (purchase) return !veto(game, acquisition);
        game.set(DIVERTED, true);
        game.tell("betrayal.diverted", terms.price());
        return true;
    }

    /** The card was never in a hand, so nobody has discarded it (NRICH-67). */
    private static boolean veto(Game game, Acquisition acquisition) {
        boolean hit = Card.of(game, acquisition.card()).startsIn().equals(CACHE);
        game.disclose(Audience.ALL, hit);
        game.tell(hit ? "betrayal.hit" : "betrayal.miss");
        if (hit) game.move(acquisition.card(), acquisition.from(), Cards.DISCARD);
        return hit;
    }

    private Reaction reaction(Table table, OpenWindow window) {
        Terms terms = table.get(OPEN).orElseThrow();
        boolean canPass = !window.actions().isEmpty();
        return new Reaction(
                window.event(),
                terms.sale() ? "sale" : "purchase",
                faction,
                terms.buyer(),
                terms.source(),
                terms.price(),
                canPass,
                window.required() && !canPass,
                window.actions().contains(USE),
                null);
    }
}
