package org.sietch.kernel.hook;

/** The stages of a point that names none of its own. */
public enum Stage {
    BASE,
    ADJUST,
    OVERRIDE
}
