package org.sietch.ecaz.ambassador;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.cards.Cards;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.FreeRevival;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Revival;
import org.sietch.api.forces.Stack;
import org.sietch.api.shipping.Movement;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Option;

/** What each Ambassador does for its beneficiary (ECAZ-19 to ECAZ-30). */
record Effects(Game game, Seat beneficiary, Seat entrant) {
    private static final int GIFT = 5;
    private static final int CARD_PRICE = 3;
    private static final int MOST_FORCES = 4;
    private static final Field<List<Piece>> CARDS = Field.named("cards");

    void apply(Ambassador token) {
        switch (token) {
            case ECAZ -> Embassy.hold(game, entrant);
            case ATREIDES -> seeHand();
            case CHOAM -> sellCards();
            case EMPEROR -> grant(GIFT);
            case FREMEN -> moveAnywhere();
            case GUILD -> sendReserves();
            case HARKONNEN -> seeTraitor();
            case IXIANS -> exchangeCard();
            case RICHESE -> Purchase.make(game, beneficiary);
            case TLEILAXU -> revive();
            case BENE_GESSERIT -> throw new IllegalArgumentException("It only copies another Ambassador");
        }
    }

    private void seeHand() {
        // The order of a hand is its owner's own secret.
        List<Piece> hand = Few.from(game.pieces(Cards.hand(entrant))).sorted(Comparator.comparing(Piece::id));
        game.disclose(Audience.of(beneficiary), hand);
        game.tell(Audience.of(beneficiary), Text.of("ambassador.hand", entrant, hand));
    }

    private void seeTraitor() {
        List<Piece> cards = game.query(Leaders.KEEPS_TRAITORS, entrant)
                ? game.pieces(Leaders.traitors(entrant))
                : Leaders.unrevealed(game, entrant);
        if (cards.isEmpty()) return;
        Piece card = game.pick(cards);
        Audience both = Audience.of(beneficiary, entrant);
        game.disclose(both, card);
        game.tell(both, Text.of("ambassador.traitor", beneficiary, entrant, card));
    }

    private void sellCards() {
        if (game.size(Cards.hand(beneficiary)) == 0) return;
        List<Piece> free = Cards.free(game, beneficiary);
        choose(
                "ambassador.ask-sell",
                Action.when(
                        !free.isEmpty(),
                        () -> Action.of("ambassador-sell").field(CARDS, soFar -> Choice.someOf(free, 1, free.size()))),
                answer -> {
                    answer.get(CARDS).forEach(card -> Cards.of(game).discardUnseen(game, beneficiary, card));
                    grant(CARD_PRICE * answer.get(CARDS).size());
                });
    }

    private void exchangeCard() {
        List<Piece> free = Cards.free(game, beneficiary);
        if (free.isEmpty()) return;
        Answer answer = game.ask(
                beneficiary,
                Text.of("ambassador.ask-exchange"),
                () -> List.of(Action.of("ambassador-exchange").field(Cards.CARD, soFar -> Choice.oneOf(free))));
        Cards.of(game).discardUnseen(game, beneficiary, answer.get(Cards.CARD));
        Cards.drawInto(game, beneficiary);
    }

    private void moveAnywhere() {
        List<Territory> origins = Few.from(Forces.territories(game, beneficiary))
                .filter(from -> !movable(from).isEmpty());
        if (origins.isEmpty()) return;
        Action form = Action.of("ambassador-move")
                .field(Forces.FROM, soFar -> Choice.oneOf(origins))
                .field(
                        Forces.TO,
                        soFar -> Choice.among(Forces.entries(
                                game,
                                beneficiary,
                                Board.of(game).locations(),
                                Entry.Manner.MOVE,
                                soFar.get(Forces.FROM))))
                .field(Forces.GROUP, soFar -> Forces.fromStacks(movable(soFar.get(Forces.FROM)), 1, Integer.MAX_VALUE));
        choose("ambassador.ask-move", List.of(form), answer -> {
            List<Stack> group = Stack.picked(answer.get(Forces.GROUP));
            Entry entry = new Entry(beneficiary, answer.get(Forces.TO), Entry.Manner.MOVE, answer.get(Forces.FROM));
            game.tell("move.declared", beneficiary, Stack.describe(group), answer.get(Forces.FROM), entry.to());
            Forces.of(game).enter(game, entry, group);
        });
    }

    private List<Stack> movable(Territory from) {
        return Few.from(Forces.in(game, beneficiary, from))
                .filter(stack -> !Storm.covers(game, stack.at()) && game.query(Movement.MOBILE, stack));
    }

    /** The bans on shipping hold, although it is no shipment. */
    private void sendReserves() {
        if (Forces.inReserve(game, beneficiary) == 0) return;
        List<Option<Location>> places =
                Forces.entries(game, beneficiary, Board.of(game).locations(), Entry.Manner.SHIP, null);
        choose(
                "ambassador.ask-send",
                Forces.sending(game, beneficiary, "ambassador-send", places, MOST_FORCES),
                answer -> Forces.of(game)
                        .send(
                                game,
                                new Entry(beneficiary, answer.get(Forces.TO), Entry.Manner.SEND, null),
                                answer.get(Forces.TROOPS)));
    }

    private void revive() {
        if (!Revival.hasDead(game, beneficiary)) return;
        choose(
                "ambassador.ask-revive",
                Action.when(
                        FreeRevival.possible(game, beneficiary),
                        () -> FreeRevival.fields(Action.of("ambassador-revive"), game, beneficiary, MOST_FORCES)),
                answer -> FreeRevival.perform(game, answer));
    }

    private void grant(int spice) {
        Spice.grant(game, beneficiary, spice);
        game.tell("ambassador.spice", beneficiary, spice);
    }

    private void choose(String title, List<Action> forms, Consumer<Answer> effect) {
        Answer answer = game.ask(beneficiary, Text.of(title), () -> Action.orPass(forms));
        if (!answer.passed()) effect.accept(answer);
    }
}
