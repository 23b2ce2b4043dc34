lexers:
  - chroma: solidity
    plain: '[^"''/]+'
operators: '=> == != <= >='
separators: .
keywords: >-
  function modifier contract interface library struct enum event returns return if else for while do new emit is
  public private internal external view pure payable virtual override memory storage calldata constant immutable
  indexed mapping require assert revert import using delete assembly unchecked try catch let
self: this
super: super
terminator: ;
declarations:
  - {match: 'contract|library <name>', kind: class, end: braces}
  - {match: 'interface <name>', kind: interface, end: braces}
  - {match: 'struct <name>', kind: struct, end: braces}
  - {match: 'enum <name>', kind: enum, end: braces}
  - {match: 'function|modifier <name> <params>?', kind: function, end: braces}
  - {match: '^ event|error <name> <params>', kind: type, end: statement}
  - {match: '^ type <name> is', kind: type, end: statement}
  - {match: '^ next:constructor <name> <params>', kind: constructor, in: class, end: braces}
  - {match: '^ next:receive|fallback <name> <params>', kind: function, in: class, end: braces}
imports:
  - {match: 'import next:{ <names> from <file>'}
  - {match: 'import * as <alias> from <file>'}
  - {match: 'import <file> as <alias>'}
  - {match: 'import <file>', opens: true, reexports: true}
bases: ['is <modules> {']
locals: ['<type> public|private|internal|memory|storage|calldata|constant|immutable|payable* <name> ;|=|,|)']
# A capital name with brackets converts to a type, unless it is built or emitted.
calls: ['<lower> <path> {}? (', '!after:. <owner> . <path> {}? (', 'after:new|emit|revert|. <path> {}? (']
reads: ['after:)|public|private|internal|external|view|pure|payable|virtual|override|using <path> !;|=']
references: ['<path> memory|storage|calldata|public|internal|private|immutable|(']
last base first: true
flags: {private: private, entry: constructor receive fallback}
doc marks: '@(notice|title|dev)'
test names: ^test[A-Z_]
test files: '*.t.sol'
