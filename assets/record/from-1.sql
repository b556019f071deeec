-- Shows a match file of version 1 as one of version 2. The file does not change: these live in memory and hide its own.
CREATE TEMP TABLE rules AS SELECT *, rowid AS id FROM main.rules;
CREATE INDEX temp.rules_by_tick ON rules (tick);
CREATE TEMP TABLE rounds AS
  SELECT *, row_number() OVER (PARTITION BY trial, pair ORDER BY first_tick) AS round FROM main.rounds;
CREATE INDEX temp.rounds_by_tick ON rounds (first_tick);
CREATE TEMP TABLE other_victims (bullet INTEGER, model INTEGER, victim INTEGER, PRIMARY KEY (bullet, model));
CREATE TEMP TABLE gaps (tick INTEGER, cause TEXT);
CREATE TEMP VIEW players AS SELECT *, NULL AS pseudonym FROM main.players;
CREATE TEMP VIEW bullets AS
  SELECT b.*,
         seen AND (reason_bits & 63) = (SELECT id FROM reasons WHERE name = 'shooter_dead') AS lost_trade,
         NULL AS target_ping_ms, 0 AS clamped, 0 AS head_bits, cover_bits AS estimated_cover_bits,
         ifnull((SELECT id FROM temp.rules r WHERE r.tick <= b.tick ORDER BY r.tick DESC LIMIT 1), 1) AS rules,
         played.trial, played.pair, played.round, played.side
  FROM main.bullets b
  LEFT JOIN temp.rounds played ON b.tick <= played.last_tick AND played.rowid =
    (SELECT rowid FROM temp.rounds r WHERE r.first_tick <= b.tick ORDER BY r.first_tick DESC LIMIT 1);
