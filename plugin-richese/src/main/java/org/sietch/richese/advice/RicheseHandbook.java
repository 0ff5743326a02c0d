package org.sietch.richese.advice;

import java.util.List;
import java.util.stream.Stream;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Manners;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.richese.Richese;

/** Teaches bots the actions of this bundle, whichever faction they play. */
public final class RicheseHandbook implements Feature {
    @Override
    public void declare(Rules rules) {
        List<Advice> advice = Stream.of(
                        NoFieldAdvice.own(), OfferAdvice.both(), TradeAdvice.selling(), CardAdvice.playing())
                .flatMap(List::stream)
                .toList();
        rules.register(Handbook.ALL, new Handbook(Richese.SEAT.id(), advice));
        rules.register(Manners.ALL, new Manners(Richese.SEAT.id(), NoFieldManners::allow));
    }
}
