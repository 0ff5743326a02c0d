package org.sietch.acceptance.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import org.sietch.acceptance.ServerProcess;

/** A person at the console. */
record Admin(Page page) {
    static Admin signIn(Page page, ServerProcess server) {
        page.navigate(server.url("/admin#token=" + ServerProcess.ADMIN_TOKEN));
        return new Admin(page);
    }

    static void press(Locator within, String label) {
        within.locator("button:has-text('" + label + "')").click();
    }

    void open(String tab) {
        press(page.locator("header nav"), tab);
    }

    Locator room(String id) {
        return page.locator(".entry[data-room='" + id + "']");
    }

    Locator find(String id) {
        open("Rooms");
        page.getByLabel("Search rooms").fill(id);
        return room(id);
    }

    Locator dialog() {
        return page.locator("dialog");
    }

    void confirm(Locator row, String act) {
        press(row, act);
        dialog().locator(".danger").click();
    }

    /** At both widths, at neither of which the page may scroll sideways. */
    static void photograph(Page page, String name) {
        for (int width : new int[] {390, 1440}) {
            page.setViewportSize(width, 900);
            assertThat(page.evaluate("document.documentElement.scrollWidth"))
                    .as(name)
                    .isEqualTo(width);
            Chromium.photograph(page, name + "-" + width);
        }
    }
}
