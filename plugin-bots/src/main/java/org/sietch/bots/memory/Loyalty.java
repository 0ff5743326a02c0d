package org.sietch.bots.memory;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.kernel.Line;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;

/** Which leaders are, or are not, in the pay of one rival. Every level remembers this, since most of it was said aloud. */
public final class Loyalty {
    private final Seat rival;
    private final Set<String> traitors = new HashSet<>();
    private final Set<String> loyal = new HashSet<>();
    private final int cards;

    public Loyalty(Table table, Seat viewer, Seat rival, List<Line> chronicle) {
        this.rival = rival;
        for (int i = 0; i < chronicle.size(); i++) read(table, chronicle, i);
        table.pieces(Leaders.traitors(rival)).forEach(card -> traitors.add(card.id()));
        table.pieces(Leaders.traitors(viewer)).forEach(card -> loyal.add(card.id()));
        cards = table.query(Leaders.KEEPS_TRAITORS, rival) ? table.size(Leaders.traitors(rival)) : 0;
    }

    public boolean isTraitor(Leader leader) {
        return cards > 0 && traitors.contains(leader.id());
    }

    /** How many of the rival's cards might still name a leader. */
    public int doubts(Leader leader) {
        boolean settled = !leader.hasTraitorCard() || loyal.contains(leader.id()) || isTraitor(leader);
        return settled ? 0 : Math.max(0, cards - traitors.size());
    }

    private void read(Table table, List<Line> chronicle, int index) {
        Text line = chronicle.get(index).text();
        switch (line.id()) {
            case "setup.traitors-dealt" -> loyal.addAll(Lines.mentioned(line, Leader.TRAITOR_TYPE));
            case "truth.yes", "truth.no" -> {
                if (isRival(line, 0))
                    answered(table, chronicle.get(index - 1).text(), line.id().equals("truth.yes"));
            }
            case "secret.shown" -> {
                if (isRival(line, 0) && Lines.mentioned(line, Text.TEMPLATE).contains("secret.traitor"))
                    traitors.addAll(Lines.mentioned(line, Leader.TRAITOR_TYPE));
            }
            case "battle.won", "battle.won-tie" -> spared(chronicle, index);
            case "traitors.draws" -> {
                if (!isRival(line, 0)) return;
                traitors.clear();
                loyal.clear();
            }
            default -> {}
        }
    }

    /** Only a question with one part is understood. */
    private void answered(Table table, Text asks, boolean yes) {
        if (!asks.id().equals("truth.asks") || !asks.args().get(2).id().equals("truth.is-it-so")) return;
        Text question = asks.args().get(2).args().get(0);
        if (question.id().equals("question.has-traitor")) {
            (yes ? traitors : loyal).add(question.args().get(0).id());
        } else if (question.id().equals("question.has-traitor-of") && !yes) {
            Leaders.ofFaction(table, new Seat(question.args().get(0).id())).forEach(leader -> loyal.add(leader.id()));
        }
    }

    /** A leader that faced the rival in a battle decided by totals was not called. */
    private void spared(List<Line> chronicle, int result) {
        List<Text> plans = new ArrayList<>(2);
        for (int i = result; i >= 0 && plans.size() < 2; i--) {
            if (chronicle.get(i).text().id().equals("battle.reveals"))
                plans.add(chronicle.get(i).text());
        }
        for (int i = 0; i < plans.size(); i++) {
            if (isRival(plans.get(i), 0)) loyal.addAll(Lines.mentioned(plans.get(plans.size() - 1 - i), Leader.TYPE));
        }
    }

    private boolean isRival(Text line, int arg) {
        return line.args().get(arg).id().equals(rival.id());
    }
}
