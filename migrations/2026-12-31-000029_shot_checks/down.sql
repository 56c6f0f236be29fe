-- It has replaced the trigger on games. To go back, restore a backup.
DO $$ BEGIN RAISE 'this migration cannot be reverted; restore a backup instead'; END $$;
