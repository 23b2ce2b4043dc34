lexers:
  - chroma: fortran
    extensions: .f .for .f77
    gaps: ['\n(?:[c*!].*\n)* {5}[^\s0]']
    comments: ['^[c*#].*']
    strings: ['''[^''\n]*''?', '"[^"\n]*"?']
    plain: '[^"''!\n]+|\n'
  - chroma: fortran
    gaps: ['&[ \t]*(?:!.*)?\n(?:[ \t]*(?:!.*)?\n)*[ \t]*&?']
    strings: ['''(?:&[ \t]*\n|[^''\n])*''?', '"(?:&[ \t]*\n|[^"\n])*"?']
    plain: '[^"''!&#]+'
fold: true
operators: ':: => == /= <= >='
separators: '%'
terminator: ;
hard lines: true
keywords: >-
  if then else elseif call do while select case end function subroutine allocate deallocate result type class real
  integer character logical intent dimension write read
declarations:
  - match: '^ module !procedure|function|subroutine <module> $'
    kind: namespace
    until: &end >-
      ^ end|endmodule|endprogram|endsubroutine|endfunction !interface|block|where|associate|enum|forall|critical|team
      module|submodule|program|subroutine|function|procedure? <word>? $
  - {match: '^ submodule () <name>', kind: namespace, until: *end}
  - {match: '^ program <name>', kind: function, until: *end}
  - {match: '!after:end subroutine|function <name>', kind: function, in: interface, as: signature, prototype: true, until: *end}
  - {match: '!after:end subroutine|function <name>', kind: function, until: *end}
  - {match: '^ module procedure <name>', kind: function, in: namespace, until: *end}
  - {match: '^ type , ... :: <name>', kind: struct, until: &endtype '^ end|endtype type? <word>? $'}
  - {match: '^ type ::? !is <name> $', kind: struct, until: *endtype}
  - {match: '^ interface <name> $', kind: function, as: interface, until: &endinterface 'end interface'}
  - {match: '^ abstract? interface', as: interface, until: *endinterface}
imports:
  - {match: '^ use ,? intrinsic|non_intrinsic? ::? <module> , only : <names>'}
  - {match: '^ use ,? intrinsic|non_intrinsic? ::? <module>', opens: true, reexports: true}
  - {match: '^ #? include <file>', opens: true}
bases: ['extends ( <modules>']
locals: ['^ integer|real|double|complex|logical|character|type|class|procedure ... :: <names>']
calls: ['call <path>', '<path> (']
references: ['type|class|procedure ( <path> )', 'procedure <path>', 'procedure ... => <path>', 'procedure ... :: <path> $']
explicit self: true
globals: function
flags: {entry: program}
docs inside: true
doc marks: '(?m)^\s*![!><]?|^[cC*]\s|^\*>'
