package org.sietch.bots.judgement;

/**
 * Some forces that travel together.
 *
 * @param supported their strength with all the spice that they can take
 * @param bare their strength with none
 */
record Load(int forces, double supported, double bare) {
    static final Load NONE = new Load(0, 0, 0);

    Load plus(Load each, int times) {
        return new Load(forces + times * each.forces, supported + times * each.supported, bare + times * each.bare);
    }

    Load times(int times) {
        return NONE.plus(this, times);
    }
}
