# How this language writes HTTP routes. docs/routes.md explains the keys.

syntax:
  - {kinds: [identifier, constant], is: name}
  - {kinds: [scope_resolution], is: member}
  - {kinds: [call], is: call, name: method, value: 'arguments/*', receiver: receiver}
  - {kinds: [string, simple_symbol, bare_symbol, bare_string], is: text, value: ':interpolation'}
  - {kinds: [array, symbol_array, string_array], is: list, value: '*'}
  - {kinds: [hash], is: options}
  - {kinds: [pair], is: pair, name: key, value: value}
  - {kinds: [assignment], is: assign, name: left, value: right}
