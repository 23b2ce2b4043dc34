lexers:
  - chroma: julia
    strings: ['r"""[\s\S]*?"""', 'r"(?:[^"\\]|\\[\s\S])*"', '(?<![\w\]):<>.]):(?:end|begin|if|for|while|let|do|try|quote|function|macro|module|struct)\b']
    plain: '(?:[^"''`#(){}:\w]|\w+(?![\w"`]))+|:+'
sigils: '@'
inner: '!'
operators: ':: <: == != <= >= => -> += -= *= && ||'
separators: .
keywords: >-
  function macro module baremodule struct mutable abstract primitive end if elseif else for while try catch finally
  let begin quote do return const local global using import export where in isa
variables: ^[A-Z]$
declarations:
  - {match: '!after:. module|baremodule <module>', kind: namespace, until: end}
  - {match: 'struct <name>', kind: struct, until: end}
  - {match: 'abstract|primitive type <name>', kind: type, until: end}
  - {match: 'function <word>? .? <owner> . <name> {}? <params>', kind: function, until: end}
  - {match: 'function <name> {}? <params>?', kind: function, until: end}
  - {match: 'macro <name> <params>', kind: macro, until: end}
  - match: '^ Base? .? @inline|@noinline|@propagate_inbounds? <owner> . <name> <params> next:=|where|:: ... ='
    kind: function
    end: statement
  - match: '^ Base? .? @inline|@noinline|@propagate_inbounds? <name> {}? <params> next:=|where|:: ... ='
    kind: function
    end: statement
  - {match: '^ const <name> =', kind: constant, end: statement}
  - {match: '!after:. function|if|for|while|try|let|begin|quote|do', until: end}
imports:
  - {match: 'include <script>', opens: true, reexports: true}
  - {match: '^ using|import .* <module> : <names>'}
  - {match: '^ import .* <module> as <alias>'}
  - {match: '^ using .* <modules>', opens: true}
  - {match: '^ import .* <modules>'}
exports: ['^ export <names>']
bases: ['struct|type <word> {}? <: <modules>']
locals:
  - '^ <name> ='
  - '!after:.|:: <name> ::|->|in'
  - 'function <word> <names>'
  - '^ <word> <names> ='
  - 'after:do <name>'
calls: ['<path> {}? (', '<path> . (']
references: ['::|<:|isa <path>']
listed only: true
explicit self: true
generic functions: true
globals: function struct type constant namespace
loaded together: true
doc strings: true
doc marks: '\A"""\n(    .*\n)*|\A"+|"+\z'
