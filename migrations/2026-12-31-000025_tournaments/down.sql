-- Earlier versions cannot read the games of a tournament. To go back, restore a backup.
DO $$ BEGIN RAISE 'this migration cannot be reverted; restore a backup instead'; END $$;
