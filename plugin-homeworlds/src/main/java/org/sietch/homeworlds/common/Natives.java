package org.sietch.homeworlds.common;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.spice.Payments;
import org.sietch.api.spice.Purpose;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;

/** The factions whose worlds' effects this bundle carries out. */
public final class Natives {
    public static final Seat ATREIDES = new Seat("atreides");
    public static final Seat HARKONNEN = new Seat("harkonnen");
    public static final Seat FREMEN = new Seat("fremen");
    public static final Seat EMPEROR = new Seat("emperor");
    public static final Seat GUILD = new Seat("guild");
    public static final Seat SISTERS = new Seat("bene-gesserit");
    public static final Seat CHOAM = new Seat("choam");

    private Natives() {}

    /** A world's rules, for games in which its faction is seated. */
    public static Feature ifSeated(Seat faction, Feature world) {
        return rules -> {
            if (rules.meets(setup -> setup.seats().contains(faction))) world.declare(rules);
        };
    }

    /** Keeps a seat from one of its advantages while a condition holds. */
    public static void bar(Rules rules, String id, Seat seat, String power, Predicate<Table> condition) {
        rules.rule(id)
                .extend(
                        Power.BARRED,
                        (table, asked) -> asked.equals(seat) && condition.test(table) ? List.of(power) : List.of());
    }

    /** While its world is Low, a faction keeps only half of one of its incomes (HOME-43). */
    public static void halveIncome(Power power, Seat faction, Purpose purpose) {
        power.on(Payments.SHARING, Payments.Sharing.SPLIT, (game, proceeds) -> {
            if (!proceeds.payment().purpose().equals(purpose)
                    || !proceeds.payee().equals(Optional.of(faction))
                    || !Homeworld.isLow(game, faction)) return;
            Optional<Seat> occupier = Homeworld.occupier(game, faction);
            int rest = proceeds.divertHalf(occupier.orElse(null));
            game.invoke(
                    power,
                    faction,
                    Text.of("world.halves", faction, occupier.map(Seat::text).orElse(Text.of("world.bank"))));
            // The amounts would show how much the faction had pledged toward the price.
            game.tell(Audience.of(faction), Text.of("world.share", faction, proceeds.kept()));
            occupier.ifPresent(seat -> game.tell(Audience.of(seat), Text.of("world.share", seat, rest)));
        });
    }
}
