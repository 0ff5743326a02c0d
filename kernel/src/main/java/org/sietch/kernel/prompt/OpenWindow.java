package org.sietch.kernel.prompt;

import java.util.List;

/**
 * An open window as one viewer knows it.
 *
 * @param required whether the viewer is among its responders
 * @param actions the types that the viewer may send; none once it has passed
 */
public record OpenWindow(String event, String topic, boolean required, List<String> actions) {}
