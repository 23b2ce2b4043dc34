lexers:
  - chroma: objectpascal
    comments: ['\{[^}]*\}?', '\(\*[\s\S]*?(\*\)|\z)']
    plain: '(?:[^''/{(]|\((?!\*))+'
fold: true
operators: ':= <> ..'
separators: .
keywords: >-
  begin end procedure function constructor destructor class record interface implementation var const type if then
  else for to downto do while repeat until case of try except finally with and or not in is as nil raise uses property
  private protected public published strict out div mod array
self: self
super: inherited
stops: ':= then do of begin'
terminator: ;
declarations:
  - {match: '^ unit|program|library <module> ;', in: file}
  - {match: '!after:= interface', in: file, as: header, public: true, until: implementation}
  - {match: '<name> <>? = class () ;', kind: class}
  - {match: '<name> <>? = packed? class|object !;|of', kind: class, until: end}
  - {match: '<name> <>? = interface|dispinterface !;', kind: interface, until: end}
  - {match: '<name> <>? = packed? record', kind: struct, until: end}
  - {match: '^ <name> = () ;', kind: enum, in: file header}
  - {match: '!after:=|to|: procedure|function|constructor|destructor <name> <>? <params>? next::|;', kind: function, in: header class interface struct, prototype: true, end: statement}
  - {match: 'procedure|function <name> <params>? ... ; <word>? ;? forward|external', kind: function, prototype: true}
  - {match: 'procedure|function|constructor|destructor|operator <word>? .? <owner> <>? . <name> <>? <params>?', kind: function, end: scope}
  - {match: '!after:=|to|: procedure|function <name> <params>? next::|;', kind: function, end: scope}
  - {match: 'begin|asm', body: true, as: block, until: end}
  - {match: 'try|case', in: block, until: end}
  - {match: 'after::|of|packed record', until: end}
imports:
  - {match: 'uses <modules>', opens: true}
bases: ['= class|interface|object abstract|sealed? ( <modules>']
locals: ['!after:.|of <name> : <type> ;|)|=|:=|read', '!after:. <name> , ... :']
calls: ['next:inherited <owner> <path>', '<path> (', 'after:;|begin|then|else|do|try|finally|except <path> ;|end|else']
references: ['after:read|write <path> ;|write']
reads: ['!after:inherited|[ <path> !:=|:']
listed only: true
doc marks: '^\{|\}\s*$|</?summary>|(?s)\{\$.*?\}'
