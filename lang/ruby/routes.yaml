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

# The routes of a Rails resource. :id stands for a member's path, and a singular resource lacks the first.
actions:
  - {name: index, method: GET, path: ''}
  - {name: create, method: POST, path: ''}
  - {name: new, method: GET, path: '/new'}
  - {name: edit, method: GET, path: ':id/edit'}
  - {name: show, method: GET, path: ':id'}
  - {name: update, method: PATCH, path: ':id'}
  - {name: update, method: PUT, path: ':id'}
  - {name: destroy, method: DELETE, path: ':id'}
