package org.sietch.kernel.engine;

/** Something that a kept answer may have read: a pile, a good, a family of facts, or another kept answer. */
class Source {
    /** Bits that stand for it, or for all that a kept answer read. Many sources share each bit. */
    long marks;

    /** The time of its last change, on the clock of {@link Memory}. */
    int changedAt;

    /** The working that read it last, which need not note it twice. */
    int lastReadIn;
}
