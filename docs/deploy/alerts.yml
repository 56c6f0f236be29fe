# Prometheus rules for HiddenFleet. List this file under rule_files, and scrape each instance's
# --metrics-listen address in a job named hiddenfleet. Each alert has its part in docs/runbook.md.
groups:
  - name: hiddenfleet
    rules:
      - alert: HiddenFleetDown
        expr: up{job="hiddenfleet"} == 0 or absent(up{job="hiddenfleet"})
        for: 2m
        labels: { severity: page }
        annotations: { summary: An instance does not answer }

      - alert: HiddenFleetDatabaseDown
        expr: hiddenfleet_database_up == 0
        for: 1m
        labels: { severity: page }
        annotations: { summary: An instance cannot read its database }

      - alert: HiddenFleetErrors
        expr: |
          sum by (job) (rate(hiddenfleet_requests_total{status=~"5.."}[5m]))
            / sum by (job) (rate(hiddenfleet_requests_total[5m])) > 0.01
        for: 10m
        labels: { severity: page }
        annotations: { summary: Over 1% of requests fail }

      - alert: HiddenFleetSlowShots
        expr: |
          histogram_quantile(0.99, sum by (job, le) (
            rate(hiddenfleet_request_duration_seconds_bucket{method="POST", route=~".*/shots(/ahead)?"}[5m])
          )) > 0.5
        for: 10m
        labels: { severity: ticket }
        annotations: { summary: One shot in a hundred takes over half a second }

      - alert: HiddenFleetSweeperBehind
        expr: max by (job) (hiddenfleet_sweeper_lag_seconds) > 30
        for: 2m
        labels: { severity: page }
        annotations: { summary: Games are not ending at their deadlines }

      - alert: HiddenFleetJobFailing
        expr: |
          time() - hiddenfleet_job_last_success_timestamp_seconds{task!="tidy"} > 300
            or time() - hiddenfleet_job_last_success_timestamp_seconds{task="tidy"} > 3 * 3600
        labels: { severity: page }
        annotations: { summary: "The background job {{ $labels.task }} does not succeed" }

      - alert: HiddenFleetWebhooksStuck
        expr: max by (job) (hiddenfleet_outbox_age_seconds{outbox="webhooks"}) > 60
        for: 1m
        labels: { severity: page }
        annotations: { summary: Webhooks are not getting through }

      - alert: HiddenFleetWebhooksDropped
        expr: sum by (job) (increase(hiddenfleet_webhooks_given_up_total[1h])) > 0
        labels: { severity: ticket }
        annotations: { summary: Webhooks were dropped after a day of attempts }

      - alert: HiddenFleetPushesStuck
        expr: max by (job) (hiddenfleet_outbox_age_seconds{outbox="pushes"}) > 300
        for: 5m
        labels: { severity: ticket }
        annotations: { summary: Pushes are not getting through }

      - alert: HiddenFleetPushesRefused
        expr: |
          sum by (job, service) (increase(hiddenfleet_deliveries_total{result=~"refused|dead_token"}[30m]))
            > 5 + sum by (job, service) (increase(hiddenfleet_deliveries_total{result="accepted"}[30m]))
        for: 5m
        labels: { severity: ticket }
        annotations: { summary: "{{ $labels.service }} refuses most pushes" }
