-- What this removed served only version 0.1, and is not made again. To go back, restore a backup.
DO $$ BEGIN RAISE 'this migration cannot be reverted; restore a backup instead'; END $$;
