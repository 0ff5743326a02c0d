package org.sietch.variants.skills;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Side;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Named;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Derived;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Option;

/** The fourteen skills, and when each part of one is in force (SKILL-5 to SKILL-11). */
public enum Skill implements Named {
    WARMASTER,
    MASTER_OF_ASSASSINS,
    SWORDMASTER_OF_GINAZ,
    KILLER_MEDIC,
    PRANA_BINDU_ADEPT,
    BUREAUCRAT,
    SPICE_BANKER,
    DIPLOMAT,
    MENTAT,
    PLANETOLOGIST,
    RIHANI_DECIPHERER,
    SANDMASTER,
    SMUGGLER,
    SUK_GRADUATE;

    static final String TYPE = "skill";

    /** The disc of the leader that has a skill. */
    static final Fact<Piece> BEARER = Fact.of("skilled-leader", Piece.class, Lifetime.GAME);

    /** Set for a seat that has taken its skilled leader behind the shield. */
    static final Fact<Boolean> BEHIND = Fact.flag("skill-behind-shield", Battles.LIFETIME);

    private static final Derived<Skill, Optional<Leader>> LIVING_BEARER =
            Derived.of((table, skill) -> table.get(BEARER.about(skill))
                    .map(disc -> Leader.of(table, disc))
                    .filter(leader -> !Leaders.isDead(table, leader)));

    private static final Derived<Seat, Optional<Skill>> OF_FACTION = Derived.of((table, faction) -> Few.of(values())
            .first(skill -> skill.bearer(table)
                    .filter(leader -> leader.faction().equals(faction))
                    .isPresent()));

    private final String id = Option.ofConstant(this).id();

    static Skill of(Piece card) {
        for (Skill skill : values()) {
            if (skill.id.equals(card.id())) return skill;
        }
        throw new IllegalArgumentException("There is no skill " + card.id());
    }

    /** The skill of one of a faction's own leaders, even a captive. */
    static Optional<Skill> of(Table table, Seat faction) {
        return table.recall(OF_FACTION, faction);
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Text text() {
        return piece().text();
    }

    public Piece piece() {
        return new Piece(TYPE, id);
    }

    Power declare(Rules rules, String rule) {
        return rules.openPower(TYPE + "." + id, rule);
    }

    /** Its leader, while that leader lives. */
    Optional<Leader> bearer(Table table) {
        return table.recall(LIVING_BEARER, this);
    }

    boolean isBorneBy(Table table, @Nullable Piece disc) {
        return bearer(table).filter(leader -> leader.piece().equals(disc)).isPresent();
    }

    /** The seat for which the standing part is in force. A sealed plan does not count until everyone knows it. */
    Optional<Seat> standing(Table table) {
        return bearer(table)
                .filter(leader -> Leaders.holder(table, leader).equals(leader.faction()))
                .map(Leader::faction)
                .filter(seat -> !table.is(BEHIND.about(seat))
                        || table.seenBy(null)
                                .get(Plan.SEALED.about(seat))
                                .filter(plan -> isBorneBy(table, plan.lineup().leader()))
                                .isPresent());
    }

    boolean standsFor(Table table, Seat seat) {
        return standing(table).filter(seat::equals).isPresent();
    }

    /** Whether its leader is in a side's revealed plan, and has not gone to the Tanks. */
    boolean leads(Table table, Side side) {
        return isBorneBy(table, Plan.of(table, side).lineup().leader());
    }

    /** Whether the battle part counts toward the totals (SKILL-8, SKILL-12). */
    boolean counts(Table table, Side side) {
        return leads(table, side) && !table.query(Battles.SLAIN, side);
    }
}
