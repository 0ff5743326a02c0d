package org.sietch.host.cli;

import picocli.CommandLine.Command;

@Command(
        name = "plugin",
        description = "Starts a bundle of your own, or checks one.",
        subcommands = {NewPlugin.class, CheckPlugin.class})
final class PluginCommands {}
