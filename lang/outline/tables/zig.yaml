lexers:
  - chroma: zig
    plain: '[^"''/\\]+'
sigils: '@'
operators: '=> == != <= >= ..'
separators: .
keywords: >-
  fn const var pub if else while for switch return try catch orelse and or defer errdefer struct enum union opaque
  error comptime inline extern export packed test break continue callconv align
terminator: ;
stops: error struct enum union
variables: ^@
declarations:
  - {match: 'fn <name> <params>', kind: function, end: braces}
  - {match: 'const <name> = extern|packed? struct|union|opaque', kind: struct, end: statement}
  - {match: 'const <name> = enum|error !.', kind: enum, end: statement}
  - {match: 'test <text>', kind: test, end: braces}
imports:
  - {match: 'const <alias> = @import ( <file> ) .? <path>? ;'}
  - {match: 'usingnamespace @import ( <file> )', opens: true, reexports: true}
  - {match: '@import ( <file> )'}
aliases: ['const <name> = @This ()', 'const <name> = <path> ;']
locals:
  - 'after:(|,|comptime|const|var <name> : ?? *? const? <type> ,|)|='
  - 'after:const|var <name> !;'
calls: ['<path> (']
references: ['after::|*|?|!|]|const|= <path> ,|)|{|=']
flags: {exported: pub export, entry: main export}
