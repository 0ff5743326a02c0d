package org.sietch.kernel.plugin;

/** A file that someone wrote by hand is refused. The message names the file and the line, and says what to change. */
public final class BadData extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Lines count from 1. */
    public BadData(String file, int line, String problem) {
        super(file + ", line " + line + ": " + problem);
    }
}
