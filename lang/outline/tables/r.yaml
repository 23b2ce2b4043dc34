lexers:
  - chroma: r
    strings: ['[rR]"(-*)[(\[{][\s\S]*?[)\]}]\1"', '`[^`\n]*`']
    plain: '(?:[^"''`#\w]|\w+(?![\w"]))+'
sigils: .
inner: .
operators: '<<- <- == != <= >= |>'
qualifier: '::'
separators: $ @
keywords: function if else for while repeat in return switch
self: self private
declarations:
  - {match: '!after:$|@ <name> <-|<<- function|\ <params>', kind: function, end: statement}
  - {match: '^ <name> = function|\ <params>', kind: function, end: statement}
  - {match: '^ <text> <-|= function|\ <params>', kind: function, end: statement}
  - {match: '<name> = function <params>', kind: function, in: class, end: statement}
  - {match: '^ <name> <-|= R6Class|R6::R6Class|setRefClass|setClass|ggproto ()', kind: class}
  - {match: '^ setClass ( <text> ,|)', kind: class, end: brackets}
  - {match: '^ setGeneric ( <text> ,|)', kind: function, end: brackets}
  - {match: '^ setMethod ( <text> ,|)', kind: method, end: brackets}
  - {match: '^ test_that ( <text> ,|)', kind: test, end: brackets}
imports:
  - {match: 'source <script>', opens: true, reexports: true}
  - {match: 'library|require|requireNamespace ( <modules> )'}
bases: ['inherit|contains = <modules>']
locals: ['function|\ <names>']
calls: ['<path> (']
explicit self: true
globals: function class
loaded together: true
doc marks: '(?m)^\s*#+''|@(title|description)'
