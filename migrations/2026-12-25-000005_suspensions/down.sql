ALTER TABLE players DROP COLUMN suspended;
