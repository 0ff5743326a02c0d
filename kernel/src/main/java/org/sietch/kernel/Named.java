package org.sietch.kernel;

/** Something that an answer can name by id, and a sentence can mention. */
public interface Named {
    String id();

    Text text();
}
