package __package__;

import org.sietch.api.shipping.Movement;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

/** A power that changes a value. It mentions neither Karama nor allies: the two marks do that. */
final class Caravans implements Feature {
    static final String POWER = "__id__.caravans";

    @Override
    public void declare(Rules rules) {
        rules.power(POWER, "__RULE__-2")
                .sharedWithAlly()
                .cancellable()
                .modify(Movement.RANGE, Movement.Reach.BONUS, (table, mover, range) -> range + 1);
    }
}
