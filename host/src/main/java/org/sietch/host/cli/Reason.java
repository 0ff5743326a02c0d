package org.sietch.host.cli;

import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;

/** Why a file could not be used. The commonest exceptions say it only by their class. */
final class Reason {
    private Reason() {}

    static String of(Exception failure) {
        if (failure instanceof NoSuchFileException) return "there is no such file";
        if (failure instanceof AccessDeniedException) return "permission is denied";
        if (failure instanceof CharacterCodingException) return "it is not UTF-8 text";
        return failure.getMessage() == null ? failure.toString() : failure.getMessage();
    }
}
