name: hiddenfleet_checks
publish_to: none

environment:
  sdk: ^3.8.0

dependencies:
  hiddenfleet:
    path: ../../../../sdk/dart
