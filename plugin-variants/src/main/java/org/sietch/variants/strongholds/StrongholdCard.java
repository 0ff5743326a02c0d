package org.sietch.variants.strongholds;

import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Side;
import org.sietch.api.board.Territory;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Named;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Option;

/** The six cards, each named by the id of its stronghold. */
public enum StrongholdCard implements Named {
    ARRAKEEN,
    CARTHAG,
    HABBANYA_SIETCH,
    SIETCH_TABR,
    TUEKS_SIETCH,
    HIDDEN_MOBILE_STRONGHOLD;

    public static final Fact<Seat> HOLDER = Fact.of("stronghold-card-holder", Seat.class, Lifetime.GAME);

    /** The card whose benefit a side has for one battle elsewhere (HOLD-12). */
    static final Fact<Territory> BORROWED = Fact.of("borrowed-stronghold", Territory.class, Battles.LIFETIME);

    @SuppressWarnings("ImmutableEnumChecker") // a record of one string
    private final Territory territory = new Territory(Option.ofConstant(this).id());

    @Override
    public String id() {
        return territory.id();
    }

    @Override
    public Text text() {
        return Text.ref("power", "stronghold." + id());
    }

    Text about() {
        return Text.of("about.stronghold." + id());
    }

    Territory territory() {
        return territory;
    }

    Power declare(Rules rules, String rule) {
        return rules.openPower("stronghold." + id(), rule);
    }

    boolean isHeldBy(Table table, Seat seat) {
        return table.get(HOLDER.about(this)).filter(seat::equals).isPresent();
    }

    /** HOLD-5. */
    boolean serves(Table table, Side side) {
        return (side.territory().equals(territory()) && isHeldBy(table, side.seat()))
                || table.get(BORROWED.about(side)).filter(territory()::equals).isPresent();
    }
}
