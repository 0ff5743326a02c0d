package org.sietch.acceptance.browser;

import com.microsoft.playwright.Page;
import java.util.Map;

/**
 * What a player sees of the decision, read in one round trip.
 *
 * @param event empty when the player is not asked
 * @param emptyField the kind of the field that keeps the open form from being sent, or empty
 */
record Glance(
        boolean over,
        int turn,
        String event,
        boolean busy,
        boolean window,
        boolean form,
        String emptyField,
        boolean litMap,
        boolean plainButton,
        boolean suggestion,
        boolean suggestedButton,
        boolean anyTimeForm) {

    private static final String READ = """
            () => {
              const has = (selector) => document.querySelector(selector) !== null;
              const lastField = [...document.querySelectorAll('.prompt .field')].at(-1);
              return {
                over: has('.verdict'),
                turn: Number(/\\d+/.exec(document.querySelector('.top-bar h1')?.textContent)?.[0] ?? 0),
                event: document.querySelector('.prompt')?.dataset.event ?? '',
                busy: has('.decision [aria-busy=true]'),
                window: has('.quick-orders'),
                form: has('.prompt form'),
                emptyField: has('.prompt [type=submit]:disabled') ? lastField.dataset.kind : '',
                litMap: has('.target'),
                plainButton: has('.prompt .direct'),
                suggestion: has('.suggestion'),
                suggestedButton: has('.suggested'),
                anyTimeForm: has('.any-time form'),
              };
            }""";

    static Glance at(Page page) {
        Map<?, ?> seen = (Map<?, ?>) page.evaluate(READ);
        return new Glance(
                (Boolean) seen.get("over"),
                (Integer) seen.get("turn"),
                (String) seen.get("event"),
                (Boolean) seen.get("busy"),
                (Boolean) seen.get("window"),
                (Boolean) seen.get("form"),
                (String) seen.get("emptyField"),
                (Boolean) seen.get("litMap"),
                (Boolean) seen.get("plainButton"),
                (Boolean) seen.get("suggestion"),
                (Boolean) seen.get("suggestedButton"),
                (Boolean) seen.get("anyTimeForm"));
    }
}
