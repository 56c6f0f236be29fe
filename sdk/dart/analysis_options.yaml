analyzer:
  language:
    strict-raw-types: true

formatter:
  page_width: 120

# Named one by one, since the package depends on nothing, not even on `lints`.
linter:
  rules:
    - annotate_overrides
    - avoid_relative_lib_imports
    - avoid_renaming_method_parameters
    - avoid_shadowing_type_parameters
    - avoid_void_async
    - await_only_futures
    - camel_case_types
    - cancel_subscriptions
    - collection_methods_unrelated_type
    - constant_identifier_names
    - control_flow_in_finally
    - curly_braces_in_flow_control_structures
    - directives_ordering
    - empty_catches
    - file_names
    - hash_and_equals
    - implementation_imports
    - invalid_runtime_check_with_js_interop_types
    - library_private_types_in_public_api
    - non_constant_identifier_names
    - only_throw_errors
    - prefer_final_fields
    - prefer_final_locals
    - prefer_is_empty
    - prefer_is_not_empty
    - unawaited_futures
    - unnecessary_overrides
    - unnecessary_this
    - unrelated_type_equality_checks
    - use_rethrow_when_possible
    - use_super_parameters
    - void_checks
