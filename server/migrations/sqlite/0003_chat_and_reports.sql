ALTER TABLE players ADD COLUMN ban_reason TEXT;
ALTER TABLE players ADD COLUMN is_operator INTEGER NOT NULL DEFAULT 0;

CREATE INDEX ratings_by_game ON ratings (game, rating);

-- The newest lines of each open lobby.
CREATE TABLE chat_lines (
    key       INTEGER PRIMARY KEY AUTOINCREMENT,
    id        BLOB NOT NULL,
    lobby     TEXT NOT NULL,
    player    INTEGER NOT NULL REFERENCES players,
    at_ms     INTEGER NOT NULL,
    text      TEXT NOT NULL,
    -- Said before the lobby was made public.
    is_hidden INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX chat_lines_by_lobby ON chat_lines (lobby, key);
CREATE INDEX chat_lines_by_player ON chat_lines (player);

-- Players' complaints to the operator.
CREATE TABLE reports (
    id          BLOB PRIMARY KEY,
    at_ms       INTEGER NOT NULL,
    reporter    INTEGER NOT NULL REFERENCES players,
    player      INTEGER NOT NULL REFERENCES players,
    lobby       TEXT,
    reason      TEXT NOT NULL,
    is_resolved INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX reports_by_time ON reports (is_resolved, at_ms);

-- A copy of the chat as it was at a report, since a lobby's own lines go when it closes.
CREATE TABLE report_lines (
    report BLOB NOT NULL REFERENCES reports ON DELETE CASCADE,
    line   INTEGER NOT NULL,
    id     BLOB NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    at_ms  INTEGER NOT NULL,
    text   TEXT NOT NULL,
    PRIMARY KEY (report, line)
) STRICT;

CREATE INDEX report_lines_by_player ON report_lines (player);
