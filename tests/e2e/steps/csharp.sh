# shellcheck shell=bash
# The C# SDK, and a C# client that is generated from the OpenAPI document.

# Puts `dotnet` and `mono` on the PATH. No project needs a package from NuGet.
install_csharp() {
  local sdk=$tools/csharp
  if ! { command -v dotnet && command -v mono; } >/dev/null; then
    if [ ! -x "$sdk/bin/mono" ] || [ ! -x "$sdk/lib/dotnet/dotnet" ]; then
      from_conda "$sdk" "the .NET SDK 8 and Mono" dotnet-sdk=8 mono=6.12
    fi
    export DOTNET_ROOT=$sdk/lib/dotnet
    # Last, since it also holds its own `openssl` and more.
    PATH=$DOTNET_ROOT:$PATH:$sdk/bin
  fi
  export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
  export DOTNET_GENERATE_ASPNET_CERTIFICATE=false DOTNET_EnableDiagnostics=0
  # No build server outlives its build.
  export MSBUILDDISABLENODEREUSE=1 DOTNET_CLI_USE_MSBUILD_SERVER=0 UseSharedCompilation=false
}

# Runs `dotnet` with the analyzers on, and with its output outside the tree.
strict_dotnet() {
  ArtifactsPath=$tools/csharp-build DirectoryBuildPropsPath=$root/tests/e2e/csharp/Strict.props dotnet "$@"
}

# The package, its driver and its tests.
build_csharp() {
  install_csharp
  strict_dotnet build --verbosity quiet tests/e2e/csharp/All.sln
}

# Writes the models, the calls and the .meta files of sdk/csharp.
types_csharp() {
  node tests/e2e/csharp/generate/main.js
}

lint_csharp() {
  node tests/e2e/csharp/generate/main.js --check
  build_csharp
  strict_dotnet format tests/e2e/csharp/All.sln --no-restore --verify-no-changes
  # It compiles only beside a generated client, so its layout is all that can be checked here.
  strict_dotnet format whitespace tests/e2e/csharp/openapi-client --verify-no-changes
}

csharp_conformance() {
  build_csharp
  local runtime
  for runtime in dotnet mono; do
    conforms "$runtime '$tools/csharp-build/bin/Driver/debug/Driver.dll'"
  done
}

csharp_tests() {
  build_csharp
  CSHARP_TESTS=$tools/csharp-build/bin/Tests/debug/Tests.dll node --test --test-reporter spec tests/e2e/csharp/*.test.js
}

csharp_sdk() {
  csharp_conformance
  csharp_tests
}

# openapi-generator's client compiles with no warning, and plays.
csharp_client() {
  install_csharp
  serve
  generates openapi-generator-cli generate -i openapi/openapi-3.0.json -o "$scratch/csharp" -g csharp --library httpclient \
    --model-name-mappings Action=GameAction -p targetFramework=net8.0,supportsRetry=false
  dotnet build --verbosity quiet -warnaserror tests/e2e/csharp/openapi-client --artifacts-path "$scratch/csharp-build" \
    -property:Client="$scratch/csharp/src/Org.OpenAPITools"
  plays dotnet "$scratch/csharp-build/bin/Play/debug/Play.dll"
}
