# For `promtool test rules`: each alert fires on its fault, and a healthy server fires none.
rule_files: [../../../docs/deploy/alerts.yml]

tests:
  - name: a healthy server
    interval: 1m
    input_series:
      - { series: 'up{job="hiddenfleet"}', values: 1x60 }
      - { series: hiddenfleet_database_up, values: 1x20 0 1x39 }
      - { series: 'hiddenfleet_requests_total{status="200"}', values: 0+1000x60 }
      - { series: 'hiddenfleet_requests_total{status="503"}', values: 0+1x60 }
      - {
          series: 'hiddenfleet_request_duration_seconds_bucket{method="POST", route="/v1/games/{id}/shots", le="0.064"}',
          values: 0+100x60,
        }
      - {
          series: 'hiddenfleet_request_duration_seconds_bucket{method="POST", route="/v1/games/{id}/shots", le="+Inf"}',
          values: 0+100x60,
        }
      - { series: hiddenfleet_sweeper_lag_seconds, values: 1x60 }
      - { series: 'hiddenfleet_job_last_success_timestamp_seconds{task="sweep"}', values: 0+60x60 }
      - { series: 'hiddenfleet_job_last_success_timestamp_seconds{task="tidy"}', values: 0x60 }
      - { series: 'hiddenfleet_outbox_age_seconds{outbox="webhooks"}', values: 5x60 }
      - { series: 'hiddenfleet_outbox_age_seconds{outbox="pushes"}', values: 100x60 }
      - { series: hiddenfleet_webhooks_given_up_total, values: 3x60 }
      - { series: 'hiddenfleet_deliveries_total{service="fcm", result="accepted"}', values: 0+10x60 }
      - { series: 'hiddenfleet_deliveries_total{service="fcm", result="dead_token"}', values: 0+2x60 }
    promql_expr_test:
      - { expr: 'count_over_time(ALERTS{alertstate="firing"}[1h])', eval_time: 1h, exp_samples: [] }

  - name: everything is wrong
    interval: 1m
    input_series:
      - { series: 'up{job="hiddenfleet"}', values: 0x60 }
      - { series: hiddenfleet_database_up, values: 0x60 }
      - { series: 'hiddenfleet_requests_total{status="200"}', values: 0+1000x60 }
      - { series: 'hiddenfleet_requests_total{status="503"}', values: 0+20x60 }
      - {
          series: 'hiddenfleet_request_duration_seconds_bucket{method="POST", route="/v1/games/{id}/shots", le="0.512"}',
          values: 0+90x60,
        }
      - {
          series: 'hiddenfleet_request_duration_seconds_bucket{method="POST", route="/v1/games/{id}/shots", le="+Inf"}',
          values: 0+100x60,
        }
      - { series: hiddenfleet_sweeper_lag_seconds, values: 0+60x60 }
      - { series: 'hiddenfleet_job_last_success_timestamp_seconds{task="sweep"}', values: 0x60 }
      - { series: 'hiddenfleet_outbox_age_seconds{outbox="webhooks"}', values: 0+60x60 }
      - { series: 'hiddenfleet_outbox_age_seconds{outbox="pushes"}', values: 0+60x60 }
      - { series: hiddenfleet_webhooks_given_up_total, values: 0x30 1x29 }
      - { series: 'hiddenfleet_deliveries_total{service="apns", result="accepted"}', values: 0x60 }
      - { series: 'hiddenfleet_deliveries_total{service="apns", result="refused"}', values: 0+1x60 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 1h
        exp_samples:
          - { labels: '{alertname="HiddenFleetDown"}', value: 1 }
          - { labels: '{alertname="HiddenFleetDatabaseDown"}', value: 1 }
          - { labels: '{alertname="HiddenFleetErrors"}', value: 1 }
          - { labels: '{alertname="HiddenFleetSlowShots"}', value: 1 }
          - { labels: '{alertname="HiddenFleetSweeperBehind"}', value: 1 }
          - { labels: '{alertname="HiddenFleetJobFailing"}', value: 1 }
          - { labels: '{alertname="HiddenFleetWebhooksStuck"}', value: 1 }
          - { labels: '{alertname="HiddenFleetWebhooksDropped"}', value: 1 }
          - { labels: '{alertname="HiddenFleetPushesStuck"}', value: 1 }
          - { labels: '{alertname="HiddenFleetPushesRefused"}', value: 1 }
