package org.sietch.host.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import org.jspecify.annotations.Nullable;
import org.sietch.host.util.Folders;
import org.sietch.host.util.SetupException;

/** The folder that one server writes to, locked against a second server. */
public final class DataFolder implements AutoCloseable {
    private final Path folder;
    private final FileChannel lock;

    public DataFolder(Path folder) {
        this.folder = folder.toAbsolutePath();
        try {
            if (!Files.isDirectory(folder)) createPrivate(folder);
            lock = FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (!tryLock()) {
                lock.close();
                throw new SetupException("Another server is using the data folder " + folder);
            }
            Folders.delete(cache());
            Files.createDirectory(cache());
        } catch (IOException e) {
            throw new SetupException("The data folder " + folder + " cannot be used: " + e, e);
        }
    }

    public static Path database(Path folder) {
        return folder.resolve("sietch.db");
    }

    /** The PostgreSQL database at a URL or, without one, this folder's own. */
    public Store open(@Nullable String url) {
        return url == null ? Store.sqlite(database(folder)) : Store.postgres(url);
    }

    /** Working files, emptied at each start. */
    public Path cache() {
        return folder.resolve("sietch-cache");
    }

    /** The database holds every hand of every running game. */
    private static void createPrivate(Path folder) throws IOException {
        Files.createDirectories(folder);
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix"))
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
    }

    private boolean tryLock() throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
