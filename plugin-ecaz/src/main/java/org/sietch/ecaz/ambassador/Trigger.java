package org.sietch.ecaz.ambassador;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.sietch.api.forces.Arrival;
import org.sietch.api.forces.Forces;
import org.sietch.api.turn.Alliances;
import org.sietch.ecaz.Ecaz;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** When a faction enters a stronghold with an Ambassador, Ecaz may trigger it (ECAZ-11 to ECAZ-18, ECAZ-20). */
public final class Trigger implements Feature {
    /** The token that Ecaz was last asked about. */
    public static final Fact<Ambassador> OFFERED = Fact.of("ambassador-offered", Ambassador.class, Arrival.LIFETIME);

    private static final Field<Seat> BENEFICIARY = Field.named("beneficiary");
    private static final Field<Ambassador> COPY = Field.named("copied");

    @Override
    public void declare(Rules rules) {
        Power sharing = rules.power("ecaz.ambassador-for-ally", "ECAZ-17").cancellable();
        Map<Ambassador, Power> powers = new EnumMap<>(Ambassador.class);
        for (Ambassador each : Ambassador.values())
            powers.put(each, rules.power("ecaz." + each.id() + "-ambassador", each.rule));
        rules.register(PlaceKind.ALL, PlaceKind.common(Purchase.COUNTER.kind(), Exposure.SIZE));
        // Its owner's place in storm order decides whether it comes before another faction's token.
        sharing.on(
                Arrival.ARRIVED,
                Arrival.Reaction.TOKENS,
                (game, arrival) -> Ambassadors.in(game, arrival.territory())
                        .filter(token -> answers(game, token, arrival))
                        .ifPresent(token ->
                                offer(game, Objects.requireNonNull(powers.get(token)), sharing, token, arrival)));
    }

    private static boolean answers(Table table, Ambassador token, Arrival arrival) {
        Seat entrant = arrival.seat();
        return arrival.entered()
                && !Alliances.side(table, Ecaz.SEAT).contains(entrant)
                && !entrant.id().equals(token.id())
                && !table.query(Forces.PASSIVE, new Forces.Presence(entrant, arrival.territory()));
    }

    private static void offer(Game game, Power power, Power sharing, Ambassador token, Arrival arrival) {
        List<Seat> beneficiaries = token == Ambassador.ECAZ ? List.of(Ecaz.SEAT) : Alliances.side(game, Ecaz.SEAT);
        game.set(OFFERED, token);
        Answer answer = ask(game, token, arrival, beneficiaries);
        Seat named = beneficiary(answer);
        if (!named.equals(Ecaz.SEAT) && !game.invoke(sharing, named, Text.of("ambassador.names-ally", named)))
            answer = ask(game, token, arrival, List.of(Ecaz.SEAT));
        if (answer.passed()) return;
        Seat beneficiary = beneficiary(answer);
        Optional<Ambassador> copy = answer.find(COPY);
        game.invoke(power, beneficiary, Text.of("ambassador.triggered", token, beneficiary));
        copy.ifPresent(copied -> {
            game.show(copied.piece(), Ambassadors.POOL, Audience.ALL);
            game.tell("ambassador.copies", copied);
        });
        game.withoutAnytime(() -> Ambassadors.use(
                game,
                arrival.territory(),
                () -> new Effects(game, beneficiary, arrival.seat()).apply(copy.orElse(token))));
    }

    private static Answer ask(Game game, Ambassador token, Arrival arrival, List<Seat> beneficiaries) {
        return game.ask(
                Ecaz.SEAT,
                Text.of("ambassador.ask-trigger", arrival.seat(), arrival.territory(), token),
                () -> Action.orPass(List.of(Action.of("trigger-ambassador")
                        .fieldIf(soFar -> beneficiaries.size() > 1, BENEFICIARY, soFar -> Choice.oneOf(beneficiaries))
                        .fieldIf(
                                soFar -> token == Ambassador.BENE_GESSERIT,
                                COPY,
                                soFar -> Choice.oneOf(Ambassadors.sorted(game, Ambassadors.POOL)))
                        .noting(answer -> notes(game, answer.find(COPY).orElse(token), beneficiary(answer))))));
    }

    /** Ecaz is warned of its own purchase only, since its ally's spice is a secret (AMB-7). */
    private static List<Text> notes(Table table, Ambassador effect, Seat beneficiary) {
        boolean futile =
                effect == Ambassador.RICHESE && beneficiary.equals(Ecaz.SEAT) && !Purchase.possible(table, Ecaz.SEAT);
        return futile ? List.of(effect.about(), Text.of("ambassador.would-fail")) : List.of(effect.about());
    }

    private static Seat beneficiary(Answer answer) {
        return answer.find(BENEFICIARY).orElse(Ecaz.SEAT);
    }
}
