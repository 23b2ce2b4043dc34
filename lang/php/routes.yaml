# How this language writes HTTP routes. docs/routes.md explains the keys.

syntax:
  - {kinds: [name, qualified_name, variable_name], is: name}
  - {kinds: [class_constant_access_expression], is: member}
  - {kinds: [function_call_expression], is: call, name: function, value: 'arguments/*'}
  - kinds: [member_call_expression, scoped_call_expression]
    is: call
    name: name
    value: 'arguments/*'
    receiver: 'object|scope'
  - {kinds: [string, encapsed_string], is: text, value: ':variable_name'}
  - {kinds: [binary_expression], is: sum}
  - {kinds: [array_creation_expression], is: list, value: '*/$'}
  - {kinds: [argument], is: pair, name: name, value: '$'}
  - {kinds: [assignment_expression], is: assign, name: left, value: right}
