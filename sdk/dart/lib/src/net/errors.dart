import '../api/models.dart';

/// The ways in which a call can fail.
sealed class FleetException implements Exception {
  /// Whether an earlier attempt got no clear answer, and may have been carried out.
  bool afterLoss = false;
}

/// The server said no. Go by [code], and show the [problem]'s `detail`, which is in the client's language.
class Refused extends FleetException {
  Refused(this.problem, {this.retryAfter});

  final Problem problem;

  /// How long the server asked to wait.
  final Duration? retryAfter;

  int get status => problem.status;
  String get code => problem.code;

  /// Whether it turned down the session's token, as opposed to the request.
  bool get isOfToken => const ['unauthorized', 'token_expired', 'suspended'].contains(code);

  @override
  String toString() => 'Refused ($status $code): ${problem.detail}';
}

/// No clear answer came in time, or the client was closed. The call may have been carried out.
class Unreachable extends FleetException {
  Unreachable(this.cause);

  final Object cause;

  @override
  String toString() => 'The server could not be reached: $cause';
}

/// Nobody is logged in, or somebody else is by now.
class NoSession extends FleetException {
  @override
  String toString() => 'There is no session. Log in, or play as a guest.';
}
