# How this language writes HTTP routes. docs/routes.md explains the keys.

syntax:
  - {kinds: [simple_identifier, interpolated_identifier], is: name}
  - {kinds: [string_literal], is: text, value: ':interpolated_identifier|:interpolated_expression'}
  - {kinds: [additive_expression], is: sum}
  - {kinds: [collection_literal], is: list, value: '*'}
  - {kinds: [value_argument], is: pair, name: '0', value: '1'}
  - {kinds: [property_declaration], is: assign, name: ':variable_declaration/0', value: '$'}
  - {kinds: [constructor_invocation, user_type], is: wrap, value: '0'}
  - {kinds: [annotation], is: annotation, name: '0', value: '0/:value_arguments/*'}
