-- It has replaced indexes and the ways of counting. To go back, restore a backup.
DO $$ BEGIN RAISE 'this migration cannot be reverted; restore a backup instead'; END $$;
