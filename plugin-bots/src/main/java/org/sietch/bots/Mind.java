package org.sietch.bots;

import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Location;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.shipping.Movement;
import org.sietch.bots.judgement.Deployment;
import org.sietch.bots.judgement.Hand;
import org.sietch.bots.play.Playbook;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.SeatView;

/** The normal bot's judgement, for the length of one decision. Most decisions need none of it. */
final class Mind implements Counsel {
    private final SeatView view;
    private final RandomGenerator random;
    private final Playbook playbook;
    private @Nullable Deployment deployment;

    Mind(SeatView view, RandomGenerator random, Playbook playbook) {
        this.playbook = playbook;
        this.view = view;
        this.random = random;
    }

    @Override
    public SeatView view() {
        return view;
    }

    @Override
    public RandomGenerator random() {
        return random;
    }

    @Override
    public double cardWorth(Piece card) {
        return Hand.worth(table(), seat(), card);
    }

    @Override
    public double shipmentWorth(Location to, int forces, int price) {
        return deployment().shipmentWorth(to, forces, price);
    }

    @Override
    public double moveWorth(Movement.Terms terms) {
        return deployment().moveWorth(terms);
    }

    @Override
    public Optional<Suggestion> deploy(Draft form) {
        return deployment().fill(form);
    }

    @Override
    public Optional<Suggestion> usual(Draft form) {
        return playbook.adviceOn(this, form.type())
                .flatMap(advice -> advice.adviser().consider(this, form));
    }

    private Deployment deployment() {
        if (deployment == null) deployment = new Deployment(table(), seat(), random);
        return deployment;
    }
}
