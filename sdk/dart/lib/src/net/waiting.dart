import 'dart:async';
import 'dart:math';

/// Pauses that can be cut short, so that no timer outlives what it was for.
class Alarm {
  final _sleepers = <Completer<void>>{};

  Future<void> sleep(Duration duration) {
    final sleeper = Completer<void>();
    final timer = Timer(duration, () => _sleepers.remove(sleeper) ? sleeper.complete() : null);
    _sleepers.add(sleeper);
    return sleeper.future.whenComplete(timer.cancel);
  }

  void ring() {
    for (final sleeper in _sleepers) {
      sleeper.complete();
    }
    _sleepers.clear();
  }
}

/// The pause after so many [failures], from 1. The jitter keeps clients that failed together from returning together.
Duration backOff(int failures) =>
    const Duration(milliseconds: 250) * (1 << min(failures - 1, 4)) * (1 + Random().nextDouble() / 2);
