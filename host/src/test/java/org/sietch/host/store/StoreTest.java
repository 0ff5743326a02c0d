package org.sietch.host.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sietch.host.bundles.BadBundle;
import org.sietch.host.bundles.Jar;
import org.sietch.host.bundles.Source;
import org.sietch.host.testing.TestPostgres;
import org.sietch.host.util.SetupException;

/** The same tests on both databases. */
class StoreTest {
    @Nested
    class OnSqlite extends Contract {
        @Override
        String newUrl(String name) {
            return "jdbc:sqlite:" + folder.resolve(name);
        }

        @Override
        Store open(String url) {
            return Store.sqlite(Path.of(url.substring("jdbc:sqlite:".length())));
        }

        @Override
        String setFormat(int format) {
            return "PRAGMA user_version = " + format;
        }
    }

    @Nested
    class OnPostgres extends Contract {
        @Override
        String newUrl(String name) {
            return TestPostgres.orSkip().newDatabase();
        }

        @Override
        Store open(String url) {
            return Store.postgres(url);
        }

        @Override
        String setFormat(int format) {
            return "UPDATE format SET version = " + format;
        }

        @Test
        void aServerThatFallsSilentInATransactionLosesItsLockOnTheRoom() {
            try (Store other = open(url)) {
                assertThatThrownBy(() -> store.database.change(session -> {
                            store.rooms().update(session, Contract.row("a", 3, 1L));
                            other.rooms().update(Contract.row("a", 3, 2L));
                        }))
                        .isInstanceOf(StoreException.class);

                assertThat(other.rooms().find("a").orElseThrow().due()).isEqualTo(2L);
            }
        }
    }

    @Test
    void aDatabaseThatCannotBeUsedIsRefusedWithoutItsPassword() {
        String unknown = TestPostgres.orSkip().newDatabase().replace("?", "-absent?") + "&password=hunter2";
        for (String url : List.of(unknown, "postgres://me:hunter2@127.0.0.1/x"))
            assertThatThrownBy(() -> Store.postgres(url))
                    .isInstanceOf(SetupException.class)
                    .hasMessageContaining("database")
                    .hasMessageNotContaining("hunter2");
    }

    abstract static class Contract {
        private static final JarStore.Named OLD = new JarStore.Named("toy", "1", new Jar(new byte[] {0, 1}));
        private static final JarStore.Named NEW = new JarStore.Named("toy", "2", new Jar(new byte[] {-1, 2}));

        @TempDir
        Path folder;

        String url;
        Store store;

        abstract String newUrl(String name);

        abstract Store open(String url);

        abstract String setFormat(int format);

        @BeforeEach
        void startARoom() {
            url = newUrl("first");
            store = open(url);
            store.rooms().create(row("a", 1, null));
            store.games().start(row("a", 2, 50L), "key", List.of(OLD), progress(0, 0, "one", "twö"));
        }

        @AfterEach
        void close() {
            if (store != null) store.close();
        }

        @Test
        void aGameComesBackWholeAfterReopening() {
            GameStore.Receipt receipt = new GameStore.Receipt(1, "k'", "hash", "reply");
            store.games().advance(row("a", 3, 70L), progress(2, 0, "three"), List.of(), receipt);
            store.close();
            store = open(url);

            assertThat(store.games().find("a"))
                    .contains(new GameStore.Saved(
                            3,
                            "save three",
                            "memo",
                            List.of("one", "twö", "three"),
                            List.of(OLD.jar().hash())));
            assertThat(store.games().inputs("a")).containsExactly("one", "twö", "three");
            assertThat(store.games().receipt("a", 1, "k'")).contains(receipt);
            assertThat(store.games().receipt("a", 0, "k'")).isEmpty();
            assertThat(store.games().chanceKey("a")).isEqualTo("key");
            assertThat(store.jars().jar(OLD.jar().hash()).bytes())
                    .isEqualTo(OLD.jar().bytes());
            assertThat(store.rooms().find("a")).contains(row("a", 3, 70L));
            assertThat(List.of(store.rooms().dueBy(69), store.rooms().dueBy(70)))
                    .containsExactly(List.of(), List.of("a"));
        }

        @Test
        void ofManyWritersOfOneVersionOneWinsAndWritersOfOtherRoomsAllDo() {
            List<CompletableFuture<Boolean>> writers = IntStream.range(0, 8)
                    .mapToObj(n -> CompletableFuture.supplyAsync(
                            () -> {
                                store.rooms().create(row("room" + n, 1, null));
                                try {
                                    store.games()
                                            .advance(row("a", 3, null), progress(2, 0, "by " + n), List.of(), null);
                                    return true;
                                } catch (Overtaken lost) {
                                    return false;
                                }
                            },
                            task -> new Thread(task).start()))
                    .toList();

            List<Boolean> won = writers.stream().map(CompletableFuture::join).toList();
            assertThat(won).containsOnlyOnce(true);
            assertThat(store.games().inputs("a")).containsExactly("one", "twö", "by " + won.indexOf(true));
            assertThat(store.rooms().search(new RoomStore.Search("ROOM", "running", false, 2, 50)))
                    .hasSize(6);
        }

        @Test
        void aWriteThatFailsHalfwayLeavesNothing() {
            GameStore.Receipt receipt = new GameStore.Receipt(1, "k", "hash", "reply");
            store.games().advance(row("a", 3, null), progress(2, 0, "three"), List.of(), receipt);
            Optional<GameStore.Saved> before = store.games().find("a");

            assertThatThrownBy(() ->
                            store.games().advance(row("a", 4, null), progress(3, 0, "four"), List.of(NEW), receipt))
                    .isInstanceOf(StoreException.class);

            assertThat(store.games().find("a")).isEqualTo(before);
            store.games()
                    .advance(
                            row("a", 4, null),
                            progress(3, 0, "four"),
                            List.of(),
                            new GameStore.Receipt(1, "other", "hash", "reply"));
        }

        @Test
        void aRewindReplacesTheLastLinesAndInputsAndAnUpgradeTheJars() {
            store.games().keep(row("a", 3, null), List.of(NEW));
            assertThat(store.jars().pinnedBy("a")).map(Source::version).containsExactly("1");

            store.games().advance(row("a", 4, null), progress(1, 1, "again"), List.of(NEW), null);

            assertThat(store.games().find("a").orElseThrow().lines())
                    .containsExactly("one", "again")
                    .isEqualTo(store.games().inputs("a"));
            assertThat(store.jars().pinsOfUnfinishedGames())
                    .map(JarStore.Pinned::version)
                    .containsExactly("2");
        }

        @Test
        void deletingARoomDropsTheJarsThatOnlyItKept() {
            store.jars().upload(NEW);
            assertThat(List.of(store.rooms().delete("a"), store.rooms().delete("a")))
                    .containsExactly(true, false);

            assertThat(store.games().find("a")).isEmpty();
            assertThatThrownBy(() -> store.jars().jar(OLD.jar().hash())).isInstanceOf(BadBundle.class);
            assertThat(store.jars().jar(NEW.jar().hash()).hash())
                    .isEqualTo(NEW.jar().hash());
        }

        @Test
        void aBackupRestoresEverythingIntoANewDatabaseAndNoOther() {
            store.jars().upload(NEW);
            store.jars().retire(OLD.jar().hash(), true);
            assertThat(List.of(
                            store.settings().setIfAbsent("name", "first"),
                            store.settings().setIfAbsent("name", "second")))
                    .containsExactly(true, false);
            store.audit().finish(store.audit().begin("here", "pause", "a\0"), "done");
            store.talk()
                    .add(
                            row("a", store.rooms().find("a").orElseThrow().version() + 1, null),
                            0,
                            List.of("0.0", "1.0"),
                            "psst");
            store.talk().overwrite("a", "0.0", "notes", "red lies");
            Path backup = folder.resolve("backup");
            Backup.of(store, backup);

            try (Store copy = open(newUrl("second"))) {
                Backup.restore(backup, copy, folder);
                assertThat(copy.games().find("a"))
                        .isEqualTo(store.games().find("a"))
                        .isPresent();
                assertThat(copy.rooms().find("a")).isEqualTo(store.rooms().find("a"));
                assertThat(copy.jars().choices())
                        .isEqualTo(new JarStore.Choices(
                                List.of(NEW.jar().hash()), List.of(OLD.jar().hash())));
                assertThat(copy.talk().messages("a", "1.0", 0, 9)).containsExactly("psst");
                assertThat(copy.talk().messages("a", "1.00", 0, 9)).isEmpty();
                assertThat(copy.talk().paper("a", "0.0", "notes")).contains(new TalkStore.Paper("red lies", 1));
                assertThat(copy.settings().get("name")).contains("first");
                assertThat(copy.audit().before(99, 9))
                        .isEqualTo(store.audit().before(99, 9))
                        .hasSize(1);
                assertThat(copy.audit().begin("here", "resume", "a")).isEqualTo(2);
            }
            assertThatThrownBy(() -> Backup.restore(backup, store, folder)).hasMessageContaining("in use");
            assertThatThrownBy(() -> Backup.of(store, backup)).hasMessageContaining("never overwrites");
        }

        @Test
        void aNewerFormatIsRefusedUntouched() throws SQLException {
            GameStore.Saved read = store.games().find("a").orElseThrow();
            GameStore.Saved before = new GameStore.Saved(
                    read.version(), read.save(), read.memo(), List.copyOf(read.lines()), read.jars());
            store.close();
            try (Session direct = new Session(DriverManager.getConnection(url))) {
                direct.script(setFormat(Database.FORMAT + 1));
                assertThatThrownBy(() -> open(url))
                        .isInstanceOf(SetupException.class)
                        .hasMessageContaining("newer Sietch");
                direct.script(setFormat(Database.FORMAT));
            }
            store = open(url);
            assertThat(store.games().find("a")).contains(before);
        }

        private static RoomStore.Row row(String id, long version, Long due) {
            return new RoomStore.Row(id, version, "running", due, false, false, id, "charter " + version);
        }

        private static GameStore.Progress progress(int firstLine, int dropped, String... items) {
            return new GameStore.Progress(
                    "save " + items[0], "memo", firstLine, List.of(items), dropped, List.of(items));
        }
    }
}
