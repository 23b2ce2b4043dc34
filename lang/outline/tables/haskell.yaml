lexers:
  - chroma: haskell
    comments: ['^#.*', '--+(?![!#$%&*+./<=>?@^|_~:\\]).*']
    strings: ['''(?:[^''\\\n]|\\.[^''\n]*)''', '\[[a-z][\w.]*\|[\s\S]*?\|\]']
    plain: '(?:\w[\w'']*|[!$%&*+./<=>?@^|~:\\][-!#$%&*+./<=>?@^|~:\\]*|[^-"''{#\[\w])+|'''
inner: "'"
operators: ':: -> <- => == /= <= >= >>= =<< || && .. .= =?'
qualifier: .
capital modules: true
keywords: >-
  module import qualified hiding where let in do case of if then else data newtype type class instance deriving
  family forall infix infixl infixr foreign default _
stops: '\ of = let do if then else case <- -> :: in'
declarations:
  - {match: '^^ module <module>'}
  - {match: '^^ data|newtype|type family? <name>', kind: type, types: true, end: layout}
  - {match: '^^ class <line> => <name>', kind: interface, end: layout}
  - {match: '^^ class <name>', kind: interface, end: layout}
  - {match: '^^ instance <line> => <name>', kind: class, as: instance, titled: true, end: layout}
  - {match: '^^ instance <name>', kind: class, as: instance, titled: true, end: layout}
  - {match: '^^ <word> ` <name> `', kind: function, end: layout, clauses: true}
  - match: '^^ !pattern <lower> <name> !,|<|>|+|*|.|&|$|/|^|%|-|=?|==|.=|>>=|&& <line> next:=|::|PIPE'
    kind: function
    end: layout
    clauses: true
  - {match: '^^ !pattern <lower> <name> ()* <first> next:(', kind: function, end: layout, clauses: true}
  - {match: 'after:{|, <lower> <name> ::', kind: field, in: type, types: true, hoisted: true, end: statement}
  - {match: &method '<first> <lower> <name> <line> next:=|::|PIPE', kind: function, in: instance, end: layout, clauses: true}
  - {match: *method, kind: function, in: interface, end: layout, clauses: true, hoisted: true}
imports:
  - {match: '^^ import qualified <module> as <alias> hiding? ()?'}
  - {match: '^^ import <module> qualified as <alias> hiding? ()?'}
  - {match: '^^ import qualified <module> hiding? ()?'}
  - {match: '^^ import <module> as? <alias>? hiding ()', opens: true}
  - {match: '^^ import <module> next:( <names>'}
  - {match: '^^ import <module> as <alias> next:( <names>'}
  - {match: '^^ import <module> as <alias>', opens: true}
  - {match: '^^ import <module>', opens: true}
  - {match: 'after:(|, module <module>', reexports: true}
exports: ['^^ module <word> next:( <names>']
locals: ['<lower> <name> <line> =|<-|->|::']
calls: ['<lower> <path>']
references: ['<path>']
explicit self: true
flags: {entry: main}
doc marks: '(?m)^\s*--+ ?[|^]?|\{- ?\|?|-\}|(?s)\{-#.*?#-\}'
test files: '*Spec.hs'
