package org.sietch.kernel.custody;

/** How much of a place a viewer may know, from least to most. */
public enum Exposure {
    HIDDEN,
    /** The number of pieces follows from the chronicle, so a pause may depend on it, but views leave it out. */
    DEDUCIBLE,
    /** The number of pieces. */
    SIZE,
    /** Faces and goods. */
    OPEN
}
