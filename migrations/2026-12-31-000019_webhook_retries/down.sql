ALTER TABLE outbox DROP COLUMN seconds_retried;
