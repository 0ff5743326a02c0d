package org.sietch.host.util;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Random secrets. A token has 256 bits, so a plain hash is enough to store it by. */
public final class Tokens {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final String ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";
    private static final int ID_LENGTH = 12;

    private Tokens() {}

    public static String create() {
        byte[] bytes = new byte[32];
        RANDOM.nextBytes(bytes);
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }

    /** Short enough to read aloud, and too long to guess. */
    public static String roomId() {
        StringBuilder id = new StringBuilder();
        while (id.length() < ID_LENGTH) id.append(ID_LETTERS.charAt(RANDOM.nextInt(ID_LETTERS.length())));
        return id.toString();
    }

    public static boolean isRoomId(String text) {
        return text.length() == ID_LENGTH && text.chars().allMatch(letter -> ID_LETTERS.indexOf(letter) >= 0);
    }

    public static String hash(String token) {
        return Sha256.of(token);
    }

    /** Compares two hashes in a time that tells nothing. */
    public static boolean same(String hash, @Nullable String stored) {
        return stored != null
                && MessageDigest.isEqual(
                        hash.getBytes(StandardCharsets.UTF_8), stored.getBytes(StandardCharsets.UTF_8));
    }

    public static RandomGenerator random() {
        return RANDOM;
    }
}
