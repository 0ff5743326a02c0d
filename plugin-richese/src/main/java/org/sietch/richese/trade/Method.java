package org.sietch.richese.trade;

import java.util.List;
import java.util.Optional;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.bidding.Bid;
import org.sietch.api.turn.Sequence;
import org.sietch.kernel.Game;
import org.sietch.kernel.Text;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Option;

/** How a lot of Richese's is bid for. */
enum Method {
    NORMAL,
    ONCE_AROUND,
    SILENT;

    private static final Field<Method> METHOD = Field.named("method");
    private static final Field<OnceAround.Direction> DIRECTION = Field.named("direction");

    /** Adds the fields that name a method. */
    static Action fields(Action action, Method... allowed) {
        return action.field(METHOD, soFar -> Choice.oneOfConstants(List.of(allowed)))
                .fieldIf(
                        soFar -> of(soFar) == ONCE_AROUND,
                        DIRECTION,
                        soFar -> Choice.oneOfConstants(List.of(OnceAround.Direction.values())));
    }

    static Method of(Answer answer) {
        return answer.get(METHOD);
    }

    static Text describe(Answer answer) {
        Text method = Option.ofConstant(of(answer)).label();
        return answer.find(DIRECTION)
                .map(direction -> Text.of(
                        "method.directed", method, Option.ofConstant(direction).label()))
                .orElse(method);
    }

    /** Takes bids on the lot that is up by Once Around or in silence, and returns the winning one. */
    static Optional<Bid> takeBids(Game game, Answer answer) {
        Optional<Bid> winning =
                of(answer) == SILENT ? SilentAuction.takeBids(game) : OnceAround.takeBids(game, answer.get(DIRECTION));
        Sequence.change(game, order -> order.locked(true));
        return winning.filter(bid -> Auctions.deliverable(game));
    }
}
