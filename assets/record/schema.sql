-- A Blueline match file, version 2. docs/playtesting.md describes it.
PRAGMA application_id = 0x424C4E45;
PRAGMA user_version = 2;

CREATE TABLE host (started_utc TEXT NOT NULL, tick_hz INTEGER NOT NULL, id TEXT NOT NULL, finished INTEGER NOT NULL);
CREATE TABLE models (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE reasons (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE maps (tick INTEGER NOT NULL, name TEXT NOT NULL, digest TEXT NOT NULL REFERENCES map_texts);
CREATE TABLE map_texts (digest TEXT PRIMARY KEY, zstd BLOB NOT NULL);
CREATE TABLE rules (
  tick INTEGER NOT NULL, preset TEXT NOT NULL, paused INTEGER NOT NULL, toml TEXT NOT NULL, id INTEGER PRIMARY KEY);
CREATE TABLE players (
  id INTEGER PRIMARY KEY, tick INTEGER NOT NULL, seat INTEGER NOT NULL, name TEXT NOT NULL, kind TEXT NOT NULL,
  pseudonym TEXT);
CREATE TABLE links (
  tick INTEGER NOT NULL, player INTEGER NOT NULL REFERENCES players, rtt_ms REAL, jitter_ms REAL, loss_percent REAL,
  burst_packets REAL, reorder_percent REAL, duplicate_percent REAL);

CREATE TABLE bullets (
  id INTEGER PRIMARY KEY, tick INTEGER NOT NULL,
  shooter INTEGER NOT NULL REFERENCES players, target INTEGER REFERENCES players,
  weapon TEXT NOT NULL, place INTEGER NOT NULL, ping_ms INTEGER NOT NULL, lag_ms REAL, range_wu REAL,
  active_model INTEGER NOT NULL REFERENCES models, seen INTEGER NOT NULL, moot INTEGER NOT NULL, killed INTEGER NOT NULL,
  hit_bits INTEGER NOT NULL, cover_bits INTEGER NOT NULL, reason_bits INTEGER NOT NULL,
  muzzle_x REAL, muzzle_y REAL, muzzle_z REAL, yaw_deg REAL, pitch_deg REAL, error_left_deg REAL, error_up_deg REAL,
  target_x REAL, target_y REAL, lead_x REAL, lead_y REAL, lead_z REAL,
  claim_part TEXT, claim_x REAL, claim_y REAL, claim_z REAL,
  lost_trade INTEGER NOT NULL, target_ping_ms INTEGER, clamped INTEGER NOT NULL,
  head_bits INTEGER NOT NULL, estimated_cover_bits INTEGER NOT NULL,
  rules INTEGER NOT NULL REFERENCES rules, trial INTEGER REFERENCES trials, pair INTEGER, round INTEGER, side TEXT);
-- Where a model hit someone other than the bullet's target.
CREATE TABLE other_victims (
  bullet INTEGER REFERENCES bullets, model INTEGER REFERENCES models, victim INTEGER NOT NULL REFERENCES players,
  PRIMARY KEY (bullet, model)) WITHOUT ROWID;
CREATE VIEW verdicts AS
  SELECT bullets.id AS bullet, models.name AS model, models.id = active_model AS active, seen, moot,
         hit_bits >> models.id & 1 AS hit, cover_bits >> models.id & 1 AS behind_cover, reasons.name AS reason,
         NOT moot AND (seen != hit_bits >> models.id & 1 OR cover_bits >> models.id & 1) AS wronged, lost_trade,
         iif(hit_bits >> models.id & 1,
             ifnull((SELECT victim FROM other_victims WHERE bullet = bullets.id AND model = models.id), target), NULL) AS victim
  FROM bullets CROSS JOIN models JOIN reasons ON reasons.id = reason_bits >> 6 * models.id & 63;
CREATE TABLE diagrams (bullet INTEGER PRIMARY KEY REFERENCES bullets, floats BLOB NOT NULL);

CREATE TABLE kills (
  tick INTEGER NOT NULL, killer INTEGER REFERENCES players, victim INTEGER NOT NULL REFERENCES players, weapon TEXT,
  headshot INTEGER NOT NULL, range_wu REAL, seconds REAL, x REAL, y REAL);
CREATE TABLE bookmarks (tick INTEGER NOT NULL, player INTEGER NOT NULL REFERENCES players);
CREATE TABLE states (tick INTEGER PRIMARY KEY, ticks INTEGER NOT NULL, data BLOB NOT NULL);
-- Where recording had to pause although people were playing.
CREATE TABLE gaps (tick INTEGER NOT NULL, cause TEXT NOT NULL);
CREATE TABLE stream (tick INTEGER PRIMARY KEY, ticks INTEGER NOT NULL, data BLOB NOT NULL);

CREATE TABLE trials (
  tick INTEGER PRIMARY KEY, pairs INTEGER NOT NULL, side_a TEXT NOT NULL, side_b TEXT NOT NULL,
  model_a INTEGER NOT NULL REFERENCES models, model_b INTEGER NOT NULL REFERENCES models, other_differences TEXT NOT NULL);
CREATE TABLE rounds (
  trial INTEGER NOT NULL REFERENCES trials, pair INTEGER NOT NULL, side TEXT NOT NULL,
  first_tick INTEGER NOT NULL, last_tick INTEGER NOT NULL);
CREATE TABLE votes (
  trial INTEGER NOT NULL REFERENCES trials, pair INTEGER NOT NULL, player INTEGER NOT NULL REFERENCES players,
  preferred TEXT NOT NULL);
