package org.sietch.host.bundles;

import org.sietch.host.util.Sha256;

/** The bytes of one jar, known by their hash. */
public final class Jar {
    public static final int MAX_BYTES = 64 * 1024 * 1024;

    private final byte[] bytes;
    private final String hash;

    public Jar(byte[] bytes) {
        this.bytes = bytes.clone();
        hash = Sha256.of(bytes);
    }

    public String hash() {
        return hash;
    }

    public byte[] bytes() {
        return bytes.clone();
    }
}
