ALTER TABLE players ADD COLUMN suspended boolean NOT NULL DEFAULT false;
