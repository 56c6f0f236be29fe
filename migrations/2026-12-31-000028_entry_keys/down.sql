ALTER TABLE entries DROP COLUMN fleet_request;
