package org.sietch.kernel.engine;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** A keyed cryptographic stream: without the key, past draws say nothing about the next. */
final class Chance {
    private static final String ALGORITHM = "HmacSHA256";

    private final String key;
    private long draws;
    private @Nullable Mac mac;

    Chance(String key, long draws) {
        this.key = key;
        this.draws = draws;
    }

    String key() {
        return key;
    }

    long draws() {
        return draws;
    }

    /** With 64 bits for each draw, the bias of the remainder is far too small to measure. */
    int next(int bound) {
        byte[] block =
                mac().doFinal(ByteBuffer.allocate(Long.BYTES).putLong(draws++).array());
        return (int) Long.remainderUnsigned(ByteBuffer.wrap(block).getLong(), bound);
    }

    private Mac mac() {
        if (mac == null) {
            try {
                mac = Mac.getInstance(ALGORITHM);
                mac.init(new SecretKeySpec(key.getBytes(StandardCharsets.UTF_8), ALGORITHM));
            } catch (GeneralSecurityException e) {
                throw new IllegalStateException("Every Java runtime has " + ALGORITHM, e);
            }
        }
        return mac;
    }
}
