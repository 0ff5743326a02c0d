package org.sietch.api.forces;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.sietch.api.board.Location;
import org.sietch.api.content.ForceKind;
import org.sietch.kernel.Few;
import org.sietch.kernel.Named;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;

/**
 * Some of one faction's forces of one kind in one location.
 *
 * @param kind the id of a {@link ForceKind}, or of a kind of marker
 * @param marker a face-down token that counts as a force but is none, and is revealed before it can be lost
 */
public record Stack(Seat owner, Location at, String kind, int count, boolean marker) implements Named {
    /** How many forces some stacks hold. A marker counts as one. */
    public static int total(Collection<Stack> stacks) {
        int total = 0;
        for (Stack stack : stacks) total += stack.count;
        return total;
    }

    /** The parts of some stacks that an allocation picked. */
    public static List<Stack> picked(Map<Stack, Integer> counts) {
        return Few.from(counts.entrySet()).map(entry -> entry.getKey().withCount(entry.getValue()));
    }

    /** Some stacks in words, without their locations. */
    public static Text describe(Collection<Stack> stacks) {
        Few<Stack> all = Few.from(stacks);
        return Text.from(all.map(Stack::kind)
                .distinct()
                .map(kind -> ForceKind.counted(all.sum(stack -> stack.kind.equals(kind) ? stack.count : 0), kind)));
    }

    /** Another number of the same forces. */
    public Stack withCount(int other) {
        return new Stack(owner, at, kind, other, marker);
    }

    /** The same forces as they would stand in another location. */
    public Stack movedTo(Location other) {
        return new Stack(owner, other, kind, count, marker);
    }

    @Override
    public String id() {
        return kind + "@" + at.id();
    }

    @Override
    public Text text() {
        return Text.of("stack", Text.ref("force", kind), at);
    }
}
