lexers:
  - chroma: erlang
    strings: ['"""[\s\S]*?"""', '"(?:[^"\\]|\\[\s\S])*"', '''(?:[^''\\\n]|\\.)*''', '\$\\?[\s\S]']
    plain: '[^"''%$]+'
sigils: '?'
inner: '@'
operators: '-> << >> :: =>'
qualifier: ':'
keywords: case of if end fun receive after try catch begin when andalso orelse not and or div rem band bor
self: '?MODULE'
variables: ^[A-Z_?]
terminator: .
arrow: ->
declarations:
  - {match: '^^ - module ( <module>'}
  - {match: '^^ - record ( <name>', kind: struct, types: true, end: brackets}
  - {match: '^^ - define ( <name>', kind: macro, end: brackets}
  - {match: '^^ - type|opaque <name> ()', kind: type, types: true, end: statement}
  - {match: '^^ - spec|callback <name> <params>', kind: function, prototype: true, types: true, end: statement}
  - {match: '^^ <name> <params>', kind: function, in: file, end: statement}
  - {match: 'case|if|receive|try|begin', until: end}
  - {match: 'fun <word>? next:(', until: end}
  - {match: '<<', until: '>>'}
imports:
  - {match: '^^ - include|include_lib ( <file>', opens: true, reexports: true}
  - {match: '^^ - import ( <module> , <names>'}
  - {match: '^^ - behaviour|behavior ( <module>'}
exports: ['^^ - export|export_type ( <names>']
# A name after a semicolon heads a clause, and one after a dash at the margin is an attribute.
calls: ['!after:-|; <path> (', ')|]|} - <path> (', '<word> - <path> (', 'fun <path> /']
strict arity: true
doc marks: '(?m)^\s*%+|@doc'
test names: _test_?$
test files: '*_SUITE.erl *_tests.erl'
