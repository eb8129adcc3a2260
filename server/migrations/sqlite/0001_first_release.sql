-- Keys are integers inside; UUIDs are for the outside. Times are milliseconds since 1970.

-- A player who is gone keeps a row, for the rounds, with none of the three forms of a name.
CREATE TABLE players (
    key           INTEGER PRIMARY KEY AUTOINCREMENT,
    id            BLOB NOT NULL UNIQUE,
    name          TEXT NOT NULL,
    folded_name   TEXT UNIQUE,
    look_folded   TEXT UNIQUE,
    look_as_typed TEXT UNIQUE,
    kind          TEXT NOT NULL,
    created_ms    INTEGER NOT NULL,
    -- Null for those who never expire: house bots and a contest's entrants.
    seen_ms       INTEGER,
    -- An argon2 hash in the PHC format.
    password      TEXT,
    is_banned     INTEGER NOT NULL DEFAULT 0,
    is_muted      INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX players_who_may_expire ON players (seen_ms)
WHERE password IS NULL AND folded_name IS NOT NULL AND NOT is_banned;

-- A token is 256 random bits, so its plain SHA-256 cannot be turned back.
CREATE TABLE tokens (
    hash       BLOB PRIMARY KEY,
    player     INTEGER NOT NULL REFERENCES players,
    created_ms INTEGER NOT NULL,
    used_ms    INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX tokens_by_player ON tokens (player);

CREATE TABLE mutes (
    player INTEGER NOT NULL REFERENCES players,
    muted  INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (player, muted)
) STRICT, WITHOUT ROWID;

-- What the operator's command asks of the running server, and then its answer.
CREATE TABLE orders (
    key      INTEGER PRIMARY KEY AUTOINCREMENT,
    given_ms INTEGER NOT NULL,
    text     TEXT NOT NULL,
    answer   TEXT
) STRICT;

CREATE TABLE rounds (
    key      INTEGER PRIMARY KEY,
    id       BLOB NOT NULL UNIQUE,
    game     TEXT NOT NULL,
    -- Public, and not aborted.
    listed   INTEGER NOT NULL,
    ladder   INTEGER NOT NULL,
    ended_ms INTEGER NOT NULL,
    -- Their keys by seat, in JSON.
    players  TEXT NOT NULL,
    outcome  TEXT NOT NULL,
    -- The length of some JSON in four bytes, lowest first, and then that JSON as an LZ4 block.
    facts    BLOB NOT NULL
) STRICT;

CREATE INDEX listed_rounds ON rounds (key) WHERE listed;
CREATE INDEX listed_rounds_by_game ON rounds (game, key) WHERE listed;
CREATE INDEX ladder_rounds ON rounds (key) WHERE listed AND ladder;
CREATE INDEX ladder_rounds_by_game ON rounds (game, key) WHERE listed AND ladder;

-- It repeats all that a player's rounds are filtered by, so that a search reads no other table.
CREATE TABLE round_seats (
    player INTEGER NOT NULL REFERENCES players,
    round  INTEGER NOT NULL REFERENCES rounds,
    game   TEXT NOT NULL,
    listed INTEGER NOT NULL,
    ladder INTEGER NOT NULL,
    result TEXT NOT NULL,
    PRIMARY KEY (player, round)
) STRICT, WITHOUT ROWID;

-- Counts of listed rounds, so that a profile costs the same however many there are.
CREATE TABLE records (
    player INTEGER NOT NULL REFERENCES players,
    game   TEXT NOT NULL,
    wins   INTEGER NOT NULL,
    draws  INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;

-- What the standings need of a ladder's round, so that a fit need not read the rounds.
CREATE TABLE ladder_results (
    game   TEXT NOT NULL,
    round  INTEGER NOT NULL REFERENCES rounds,
    result TEXT NOT NULL,
    PRIMARY KEY (game, round)
) STRICT, WITHOUT ROWID;

CREATE TABLE ratings (
    player     INTEGER NOT NULL REFERENCES players,
    game       TEXT NOT NULL,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    rounds     INTEGER NOT NULL,
    changed_ms INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE reviews (
    round  INTEGER PRIMARY KEY REFERENCES rounds,
    review TEXT NOT NULL
) STRICT;

-- Open lobbies, as the commits that made them: a row for each group, and a line for each
-- commit. `start` counts the bytes of all rows before, those that have been deleted included.
CREATE TABLE journal (
    start   INTEGER PRIMARY KEY,
    entries TEXT NOT NULL
) STRICT;
