-- The recent days, in UTC, on which a server ran. A session is idle only on such days.
CREATE TABLE service_days (day timestamptz PRIMARY KEY);

-- The last refresh is the latest proof that a server ran.
INSERT INTO service_days
SELECT date_trunc('day', last_refresh - days_before * interval '24 hours', 'UTC')
FROM (SELECT coalesce(max(refreshed_at), now()) AS last_refresh FROM sessions) proof,
    generate_series(0, 180) days_before;
