package org.sietch.bots.memory;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;

/** Follows what a seat is told of every seat's traitors. */
final class Treasons implements Consumer<Text> {
    private final Table table;
    private final List<Seat> seats;
    private final Few<Known> known;

    private @Nullable Text question;

    /** The plans of the latest battle. */
    private Few<Text> plans = Few.of();

    /** The ids of the leaders that are one seat's traitors, and of those that are not. */
    static final class Known {
        Few<String> traitors = Few.of();
        Few<String> loyal = Few.of();
    }

    Treasons(Table table) {
        this.table = table;
        seats = table.setup().seats();
        known = Few.times(seats.size() + 1, any -> new Known());
    }

    static boolean concerns(String key) {
        return switch (key) {
            case "setup.traitors-dealt",
                    "truth.asks",
                    "truth.yes",
                    "truth.no",
                    "secret.shown",
                    "battle.reveals",
                    "battle.won",
                    "battle.won-tie",
                    "traitors.draws" -> true;
            default -> false;
        };
    }

    Known about(String seat) {
        return known.get(Lines.index(seats, seat));
    }

    @Override
    public void accept(Text line) {
        switch (line.id()) {
            case "setup.traitors-dealt" ->
                known.forEach(each -> each.loyal = each.loyal.concat(Lines.mentioned(line, Leader.TRAITOR_TYPE)));
            case "truth.asks" -> question = line.args().get(2);
            case "truth.yes", "truth.no" -> answered(subject(line), line.id().equals("truth.yes"));
            case "secret.shown" -> {
                if (Lines.mentioned(line, Text.TEMPLATE).contains("secret.traitor"))
                    subject(line).traitors = subject(line).traitors.concat(Lines.mentioned(line, Leader.TRAITOR_TYPE));
            }
            case "battle.reveals" -> plans = plans.size() == 1 ? plans.with(line) : Few.of(line);
            case "battle.won", "battle.won-tie" -> spared();
            case "traitors.draws" -> {
                subject(line).traitors = Few.of();
                subject(line).loyal = Few.of();
            }
            default -> {}
        }
    }

    /** Only a question with one part is understood. */
    private void answered(Known asked, boolean yes) {
        if (question == null || !question.id().equals("truth.is-it-so")) return;
        Text fact = question.args().get(0);
        if (fact.id().equals("question.has-traitor")) {
            if (yes) asked.traitors = asked.traitors.with(fact.args().get(0).id());
            else asked.loyal = asked.loyal.with(fact.args().get(0).id());
        } else if (fact.id().equals("question.has-traitor-of") && !yes) {
            Seat faction = new Seat(fact.args().get(0).id());
            asked.loyal = asked.loyal.concat(
                    Few.from(Leaders.ofFaction(table, faction)).map(Leader::id));
        }
    }

    /** A leader that faced a seat in a battle decided by totals was not called. */
    private void spared() {
        for (int i = 0; i < plans.size(); i++) {
            Known faced = subject(plans.get(i));
            faced.loyal = faced.loyal.concat(Lines.mentioned(plans.get(plans.size() - 1 - i), Leader.TYPE));
        }
    }

    private Known subject(Text line) {
        return about(line.args().get(0).id());
    }
}
