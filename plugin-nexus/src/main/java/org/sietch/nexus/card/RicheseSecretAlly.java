package org.sietch.nexus.card;

import org.sietch.api.shipping.Fee;
import org.sietch.api.shipping.Route;
import org.sietch.kernel.Few;
import org.sietch.kernel.hook.Rules;

/** Up to five forces for the price of one (NRICH-1 to NRICH-17). Rates, stops and reactions are the base game's. */
public final class RicheseSecretAlly extends NexusCard {
    private static final String PREFIX = "richese-card-";
    private static final int MOST_FORCES = 5;

    public RicheseSecretAlly() {
        super("richese");
    }

    @Override
    public void declare(Rules rules) {
        CardRoutes.open(
                secretAlly(rules, "five-as-one", "NRICH-1"),
                PREFIX,
                (table, seat, ordinary) -> Few.from(ordinary)
                        .filter(route -> route.kind() == Route.Kind.FROM_RESERVES)
                        .map(route -> route.byCard(PREFIX + route.id(), MOST_FORCES)),
                Fee.Part.COUNT,
                fee -> new Fee(1, fee.unit(), fee.half(), fee.toBank()));
    }
}
