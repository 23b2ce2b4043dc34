# How this language writes HTTP routes. docs/routes.md explains the keys.

syntax:
  - {kinds: [identifier], is: name}
  - {kinds: [field_access, scoped_identifier], is: member}
  - {kinds: [string_literal], is: text}
  - {kinds: [binary_expression], is: sum}
  - {kinds: [element_value_array_initializer], is: list, value: '*'}
  - {kinds: [element_value_pair], is: pair, name: key, value: value}
  - {kinds: [variable_declarator], is: assign, name: name, value: value}
  - {kinds: [annotation, marker_annotation], is: annotation, name: name, value: 'arguments/*'}
