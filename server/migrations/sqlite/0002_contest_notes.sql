-- What `parlour-bot ladder` keeps beside its rounds, as JSON: seeds, versions, causes of forfeits.
CREATE TABLE contest_notes (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

-- Release 0.1.0 stored no seed, and its default was 0.
INSERT INTO contest_notes
SELECT DISTINCT 'seed ' || game, '0' FROM ladder_results
WHERE (SELECT kind = 'bot' AND seen_ms IS NULL FROM players ORDER BY key LIMIT 1);
