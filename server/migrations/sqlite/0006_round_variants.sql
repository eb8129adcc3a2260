-- The id of the round's variant, or null for the standard game.
ALTER TABLE rounds ADD COLUMN variant TEXT;
ALTER TABLE round_seats ADD COLUMN variant TEXT;

CREATE INDEX listed_rounds_by_variant ON rounds (variant, key) WHERE listed AND variant IS NOT NULL;
