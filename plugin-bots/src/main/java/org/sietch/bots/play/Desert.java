package org.sietch.bots.play;

import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.desert.Storm;
import org.sietch.bots.judgement.Standing;
import org.sietch.kernel.prompt.Amount;
import org.sietch.kernel.prompt.Draft;

/** Steering the storm and the worms. */
final class Desert {
    private Desert() {}

    static List<Advice> advice() {
        return List.of(
                Advice.on("dial-storm", Desert::dial),
                Advice.on(
                        "weather-control",
                        (counsel, form) -> bestNumber(
                                form, sectors -> sweep(counsel, sectors) - sweep(counsel, distance(counsel)) - 2)),
                Advice.worth("family-atomics", Desert::atomics),
                Advice.on("place-worm", Desert::worm),
                Tips.on(
                        "summon-worm",
                        (counsel, form) -> Interference.spendingKarama(counsel, form, rest -> worm(counsel, rest))),
                Advice.worth("protect-ally", counsel -> 1),
                Advice.on("ride", Counsel::deploy));
    }

    private static Optional<Suggestion> dial(Counsel counsel, Draft form) {
        if (counsel.table().turn() == 1) return Suggestion.of(form.sampled(counsel.random()), 1);
        Amount range = (Amount) form.choice();
        return bestNumber(
                form,
                mine -> counsel.random().nextDouble()
                        + IntStream.rangeClosed(range.min(), range.max())
                                .mapToDouble(other -> sweep(counsel, mine + other))
                                .sum());
    }

    private static Optional<Suggestion> bestNumber(Draft form, IntToDoubleFunction worth) {
        Amount range = (Amount) form.choice();
        return Suggestion.best(IntStream.rangeClosed(range.min(), range.max())
                .mapToObj(number -> new Suggestion(form.with(number), worth.applyAsDouble(number))));
    }

    private static double sweep(Counsel counsel, int sectors) {
        return Standing.ifDestroyed(
                counsel, at -> hit(counsel, at, sectors) && !counsel.table().query(Storm.SHELTERED, at.territory()));
    }

    /** It pays when this storm is about to cross a city full of rivals. */
    private static double atomics(Counsel counsel) {
        Board board = Board.of(counsel.table());
        return Standing.ifDestroyed(
                        counsel,
                        at -> at.territory().id().equals("shield-wall")
                                || (board.land(at.territory()).city() && hit(counsel, at, distance(counsel))))
                - 2;
    }

    private static Optional<Suggestion> worm(Counsel counsel, Draft form) {
        return Suggestion.bestOption(
                form,
                option ->
                        Standing.ifDestroyed(counsel, at -> at.territory().id().equals(option.id())));
    }

    private static boolean hit(Counsel counsel, Location at, int sectors) {
        int ahead = Math.floorMod(
                at.sector() - Storm.sector(counsel.table()),
                Board.of(counsel.table()).sectors());
        return at.sector() != Location.NO_SECTOR && ahead > 0 && ahead <= sectors;
    }

    private static int distance(Counsel counsel) {
        return counsel.table().get(Storm.DISTANCE).orElse(0);
    }
}
