PRAGMA user_version = 1;
CREATE TABLE visits (date TEXT NOT NULL, page TEXT NOT NULL, count INTEGER NOT NULL, PRIMARY KEY (date, page));
INSERT INTO visits VALUES ('2026-03-09', '/helper', 2), ('2026-03-10', '/', 7);
