package org.sietch.host.cli;

import org.sietch.host.util.Resources;
import org.sietch.host.util.SetupException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point. */
@Command(
        name = "sietch",
        description = "An unofficial server for playing the Dune board game online.",
        subcommands = {
            Serve.class,
            ListProfiles.class,
            Simulate.class,
            Tune.class,
            PluginCommands.class,
            MakeBackup.class,
            Restore.class,
            Verify.class,
            Bench.class
        },
        mixinStandardHelpOptions = true,
        versionProvider = Sietch.Version.class,
        showDefaultValues = true,
        sortOptions = false,
        scope = ScopeType.INHERIT)
public final class Sietch {
    static final int CHECK_FAILED = 1;

    private Sietch() {}

    public static void main(String[] arguments) {
        System.setProperty("java.util.logging.SimpleFormatter.format", "%1$tF %1$tT %4$s %5$s%6$s%n");
        System.exit(commandLine().execute(arguments));
    }

    public static CommandLine commandLine() {
        return new CommandLine(new Sietch())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((wrong, arguments) -> usage(wrong))
                .setExecutionExceptionHandler((thrown, command, parsed) -> {
                    if (!(thrown instanceof SetupException)) throw thrown;
                    command.getErr().println("sietch: " + thrown.getMessage());
                    return ExitCode.USAGE;
                });
    }

    private static int usage(ParameterException wrong) {
        CommandLine command = wrong.getCommandLine();
        command.getErr().println("sietch: " + wrong.getMessage());
        UnmatchedArgumentException.printSuggestions(wrong, command.getErr());
        command.getErr().println("See `" + command.getCommandSpec().qualifiedName() + " --help`.");
        return ExitCode.USAGE;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Sietch " + Resources.version()};
        }
    }
}
