package org.sietch.acceptance.browser;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Response;
import com.microsoft.playwright.TimeoutError;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.SelectOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A person who plays only through the page, and knows no rule. They fill in forms that use the map or cannot be
 * declined, take a suggestion now and then, and pass on the rest.
 */
final class Player {
    private static final int SUGGEST_EVERY = 6;

    /** Another seat's move can overtake a request. A page that only sent such requests would stall the game. */
    private static final Set<Integer> OVERTAKEN = Set.of(409, 422);

    /** Bots play on, so a control can vanish between the glance and the click. */
    private static final Locator.ClickOptions BRIEFLY = new Locator.ClickOptions().setTimeout(1500);

    /** A lit place is seldom convex, so this looks for a point that really lies on one. */
    private static final String FIND_LIT_POINT = """
            (first) => {
              const targets = [...document.querySelectorAll('.target')];
              for (let i = 0; i < targets.length; i++) {
                const target = targets[(first + i) % targets.length];
                const box = target.getBoundingClientRect();
                for (const down of [0.5, 0.3, 0.7]) {
                  for (const across of [0.5, 0.3, 0.7]) {
                    const x = Math.round(box.x + box.width * across);
                    const y = Math.round(box.y + box.height * down);
                    if (document.elementFromPoint(x, y) === target) return { x, y, place: target.dataset.place };
                  }
                }
              }
              return null;
            }""";

    private static final Pattern POLICY_BREACH = Pattern.compile("Content Security Policy|Trusted(HTML|Script)");

    private final Page page;
    private final List<String> faults = new ArrayList<>();
    private int answered;
    private int answeredByMap;
    private int windowsSeen;
    private boolean answersWindows = true;
    private String clickedPlace = "";

    Player(Page page) {
        this.page = page;
        page.onPageError(faults::add);
        page.onConsoleMessage(message -> {
            if (POLICY_BREACH.matcher(message.text()).find()) faults.add(message.text());
        });
        page.onResponse(this::note);
    }

    private void note(Response response) {
        if (response.status() >= 400 && !OVERTAKEN.contains(response.status())) {
            faults.add(response.status() + " " + response.url() + " "
                    + response.request().postData());
        }
        if (response.ok() && response.url().endsWith("/actions")) {
            answered++;
            if (!clickedPlace.isEmpty() && response.request().postData().contains(clickedPlace)) answeredByMap++;
            clickedPlace = "";
        }
    }

    Page page() {
        return page;
    }

    Locator button(String name) {
        return page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name));
    }

    Glance glance() {
        return Glance.at(page);
    }

    String dock() {
        return page.locator(".dock").innerText();
    }

    /** Script errors, breaches of the content security policy, and requests refused for anything but being late. */
    List<String> faults() {
        return faults;
    }

    int answered() {
        return answered;
    }

    /** Accepted actions that named the place last clicked on the map. */
    int answeredByMap() {
        return answeredByMap;
    }

    /** From now on this player leaves windows to the test. */
    void stopAtWindows() {
        answersWindows = false;
    }

    /** Makes one click towards an answer. Returns false if there is nothing to click now. */
    boolean step() {
        Glance seen = glance();
        if (seen.event().isEmpty() || seen.busy() || (seen.window() && !answersWindows)) return false;
        try {
            act(seen);
            return true;
        } catch (TimeoutError vanished) {
            return false;
        }
    }

    private void act(Glance seen) {
        if (seen.anyTimeForm()) {
            page.locator(".any-time button:text-is('Close')").click(BRIEFLY);
        } else if (seen.window()) {
            click(windowsSeen++ == 0 ? ".direct:text-is('Pass')" : ".quick-orders button:text-is('all game')");
        } else if (seen.suggestedButton()) {
            click(".suggested");
        } else if (!seen.suggestion() && !seen.litMap() && answered % SUGGEST_EVERY == SUGGEST_EVERY - 1) {
            click(".suggest");
        } else if (seen.plainButton() && !(seen.form() && (seen.litMap() || seen.suggestion()))) {
            click(".direct >> nth=-1");
        } else if (seen.emptyField().isEmpty()) {
            click("[type=submit]");
        } else {
            fill(seen.emptyField());
        }
    }

    private void fill(String kind) {
        Locator field = page.locator(".prompt .field").last();
        if (field.locator(".map-pick[aria-pressed=true]").count() > 0 && clickMap()) return;
        if (kind.equals("text")) {
            field.locator("textarea").fill("The spice is ours.");
        } else if (field.locator("select").count() > 0) {
            String first = field.locator("option:enabled").first().getAttribute("value");
            field.locator("select").selectOption(new SelectOption().setValue(first));
        } else {
            field.locator(".chip input:enabled:not(:checked), .stepper button:last-child:enabled")
                    .first()
                    .click(BRIEFLY);
        }
    }

    private boolean clickMap() {
        if (!(page.evaluate(FIND_LIT_POINT, answered) instanceof Map<?, ?> point)) return false;
        clickedPlace = (String) point.get("place");
        int x = (Integer) point.get("x");
        int y = (Integer) point.get("y");
        if ((Boolean) page.evaluate("navigator.maxTouchPoints > 0"))
            page.touchscreen().tap(x, y);
        else page.mouse().click(x, y);
        return true;
    }

    private void click(String selector) {
        page.locator(".prompt " + selector).click(BRIEFLY);
    }
}
