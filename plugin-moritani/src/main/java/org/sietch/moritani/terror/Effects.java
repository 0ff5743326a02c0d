package org.sietch.moritani.terror;

import java.util.List;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Leaders;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Option;
import org.sietch.moritani.Moritani;

/** What each revealed token does to the faction that entered (MOR-10 to MOR-23). */
record Effects(Game game, Seat entrant, Territory territory) {
    private static final Seat MORITANI = Moritani.SEAT;
    private static final int MOST_ATTACKERS = 5;

    void apply(Face face) {
        switch (face) {
            case ASSASSINATION -> assassinate();
            case ATOMICS -> Atomics.detonate(game, territory);
            case EXTORTION -> Extortion.demand(game);
            case ROBBERY -> rob();
            case SABOTAGE -> sabotage();
            case SNEAK_ATTACK -> attack();
        }
    }

    private void assassinate() {
        List<Leader> pool = Few.from(Leaders.pool(game, entrant)).filter(leader -> !leader.companion());
        if (pool.isEmpty()) return;
        Leader victim = game.pick(pool);
        Leaders.of(game).kill(game, victim);
        Spice.grant(game, MORITANI, victim.strength());
        game.tell("terror.paid", victim.strength());
    }

    private void rob() {
        game.ask(
                MORITANI,
                Text.of("robbery.ask", entrant),
                () -> List.of(
                        Action.of("rob-spice").then(answer -> takeSpice()),
                        Action.of("rob-card").then(answer -> {
                            Cards.drawInto(game, MORITANI);
                            Cards.of(game).discardDown(game, List.of(MORITANI));
                        })));
    }

    private void takeSpice() {
        Alliances.allyOf(game, entrant).ifPresent(ally -> Spice.takeBackPledge(game, entrant, ally));
        int taken = Spice.seize(game, entrant, (Spice.of(game, entrant) + 1) / 2, Spice.purse(MORITANI));
        Audience both = Audience.of(MORITANI, entrant);
        game.disclose(both, taken);
        game.tell("robbery.spice", entrant);
        game.tell(both, Text.of("robbery.amount", taken));
    }

    private void sabotage() {
        List<Piece> hand = game.pieces(Cards.hand(entrant));
        if (!hand.isEmpty()) {
            Piece lost = game.pick(hand);
            game.disclose(Audience.of(MORITANI, entrant), lost);
            game.tell(Audience.of(MORITANI), Text.of("sabotage.seen", entrant, lost));
            Cards.of(game).discardUnseen(game, entrant, lost);
        }
        if (game.size(Cards.hand(MORITANI)) == 0 || !Cards.canReceive(game, entrant)) return;
        List<Piece> own = Cards.free(game, MORITANI);
        game.ask(
                        MORITANI,
                        Text.of("sabotage.ask", entrant),
                        () -> Action.orPass(Action.when(
                                !own.isEmpty(),
                                () -> Action.of("plant-card").field(Cards.CARD, soFar -> Choice.oneOf(own)))))
                .find(Cards.CARD)
                .ifPresent(card -> {
                    game.tell("sabotage.gives", entrant);
                    Cards.of(game).give(game, card, Cards.hand(MORITANI), entrant);
                });
    }

    private void attack() {
        List<Option<Location>> sectors =
                Forces.entries(game, MORITANI, Board.of(game).land(territory).locations(), Entry.Manner.SEND, null);
        List<Action> form = Forces.sending(game, MORITANI, "sneak-attack", sectors, MOST_ATTACKERS);
        if (form.isEmpty()) return;
        Answer answer = game.ask(MORITANI, Text.of("sneak-attack.ask", territory), () -> Action.orPass(form));
        if (!answer.passed())
            Forces.of(game)
                    .send(
                            game,
                            new Entry(MORITANI, answer.get(Forces.TO), Entry.Manner.SEND, null),
                            answer.get(Forces.TROOPS));
    }
}
