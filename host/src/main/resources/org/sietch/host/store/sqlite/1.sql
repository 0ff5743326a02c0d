CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);

-- version is the compare-and-swap counter. A busy room has a bot or a deadline to serve after a restart.
CREATE TABLE rooms (
  id TEXT PRIMARY KEY,
  version INTEGER NOT NULL,
  finished INTEGER NOT NULL,
  busy INTEGER NOT NULL,
  charter TEXT NOT NULL
);
CREATE INDEX busy_rooms ON rooms (id) WHERE busy = 1;

CREATE TABLE games (
  room TEXT PRIMARY KEY REFERENCES rooms (id),
  chance_key TEXT NOT NULL,
  memo TEXT NOT NULL,
  save TEXT NOT NULL
);

CREATE TABLE lines (
  room TEXT NOT NULL REFERENCES rooms (id),
  n INTEGER NOT NULL,
  json TEXT NOT NULL,
  PRIMARY KEY (room, n)
) WITHOUT ROWID;

CREATE TABLE inputs (
  room TEXT NOT NULL REFERENCES rooms (id),
  n INTEGER NOT NULL,
  json TEXT NOT NULL,
  PRIMARY KEY (room, n)
) WITHOUT ROWID;

CREATE TABLE receipts (
  room TEXT NOT NULL REFERENCES rooms (id),
  seat INTEGER NOT NULL,
  idempotency_key TEXT NOT NULL,
  request_hash TEXT NOT NULL,
  reply TEXT NOT NULL,
  PRIMARY KEY (room, seat, idempotency_key)
) WITHOUT ROWID;

CREATE TABLE jars (hash TEXT PRIMARY KEY, name TEXT NOT NULL, version TEXT NOT NULL, bytes BLOB NOT NULL);

CREATE TABLE pins (
  room TEXT NOT NULL REFERENCES rooms (id),
  hash TEXT NOT NULL REFERENCES jars (hash),
  PRIMARY KEY (room, hash)
) WITHOUT ROWID;
