-- The same as sqlite/3.sql, which explains it.
ALTER TABLE rooms ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;
CREATE INDEX listed_rooms ON rooms (created) WHERE listed = 1;

CREATE TABLE messages (
    room TEXT NOT NULL REFERENCES rooms (id),
    version BIGINT NOT NULL,
    sender INTEGER NOT NULL,
    readers TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (room, version)
);

CREATE TABLE papers (
    room TEXT NOT NULL REFERENCES rooms (id),
    owner TEXT NOT NULL,
    kind TEXT NOT NULL,
    revision INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (room, owner, kind)
);
