-- Times are milliseconds since 1970. A room is due when a bot or a deadline needs the server.
DROP INDEX busy_rooms;
ALTER TABLE rooms ADD COLUMN state TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD COLUMN due INTEGER;
ALTER TABLE rooms ADD COLUMN asking INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN terms TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD COLUMN created INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN changed INTEGER NOT NULL DEFAULT 0;
UPDATE rooms SET
  state = CASE WHEN json_valid(charter) THEN charter ->> 'stage' ELSE 'parked' END,
  due = CASE WHEN busy = 1 THEN 0 END,
  terms = CASE WHEN json_valid(charter)
    THEN id || ' ' || (charter ->> 'profile')
      || coalesce((SELECT group_concat(' ' || (value ->> 'faction'), '') FROM json_each(charter, '$.seats')), '')
    ELSE id END,
  created = unixepoch() * 1000,
  changed = unixepoch() * 1000;
ALTER TABLE rooms DROP COLUMN finished;
ALTER TABLE rooms DROP COLUMN busy;
CREATE INDEX due_rooms ON rooms (due) WHERE due IS NOT NULL;
CREATE INDEX newest_rooms ON rooms (created);

-- A game plays with its current jars. It keeps the others for an upgrade that is waiting, or for its export.
ALTER TABLE pins ADD COLUMN current INTEGER NOT NULL DEFAULT 1;
CREATE INDEX pins_by_jar ON pins (hash);

CREATE TABLE uploads (hash TEXT PRIMARY KEY REFERENCES jars (hash), added INTEGER NOT NULL);
CREATE TABLE retirements (hash TEXT PRIMARY KEY);

CREATE TABLE audit (
  n INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  client TEXT NOT NULL,
  action TEXT NOT NULL,
  target TEXT NOT NULL,
  outcome TEXT NOT NULL
);
