-- A room is listed while its host wants it on the front page and it has an open seat.
ALTER TABLE rooms ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;
CREATE INDEX listed_rooms ON rooms (created) WHERE listed = 1;

-- version is that of the room once the message was stored. readers is empty if everyone may read it.
CREATE TABLE messages (
    room TEXT NOT NULL REFERENCES rooms (id),
    version INTEGER NOT NULL,
    sender INTEGER NOT NULL,
    readers TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (room, version)
) WITHOUT ROWID;

-- What one player keeps to themselves: notes, and how far they have read.
CREATE TABLE papers (
    room TEXT NOT NULL REFERENCES rooms (id),
    owner TEXT NOT NULL,
    kind TEXT NOT NULL,
    revision INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (room, owner, kind)
);
