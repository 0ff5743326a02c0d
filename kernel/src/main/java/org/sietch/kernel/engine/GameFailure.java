package org.sietch.kernel.engine;

/**
 * A game cannot go on: a rule threw or ran away, or a save is damaged or no longer replays. The message names no
 * secret unless a rule's own exception does, so it is for admins. It holds no reference to a bundle's classes.
 */
public final class GameFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    public GameFailure(String message) {
        super(message);
    }

    static GameFailure of(String context, Throwable cause) {
        GameFailure failure = new GameFailure(context + ": " + cause);
        failure.setStackTrace(cause.getStackTrace());
        return failure;
    }
}
