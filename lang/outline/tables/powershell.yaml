lexers:
  - chroma: powershell
    gaps: ['`\n']
    comments: ['<#.*?#>', '(?<![\w$])#[^\n]*']
    strings: ['@"\s*?\n(.*?\n)??"@', '@''\s*?\n(.*?\n)??''@']
    plain: '([^"''#<@`()]|`[^\n])+'
fold: true
sigils: $-
inner: '-'
operators: '::'
separators: .
keywords: >-
  if elseif else foreach for while do until switch try catch finally trap return throw break continue exit param
  begin process end dynamicparam function filter class enum using in default static hidden
self: $this
variables: ^[$-]
declarations:
  - {match: '^ function|filter|workflow|configuration global|script|private|local : <name>', kind: function, end: braces}
  - {match: '^ function|filter|workflow|configuration <name>', kind: function, end: braces}
  - {match: '^ class <name>', kind: class, end: braces}
  - {match: '^ enum <name>', kind: enum, end: braces}
  - {match: '^ static|hidden* []? <name> <params> next:{|:', kind: function, in: class, end: braces}
imports:
  - {match: '^ . <script>', opens: true, reexports: true}
  - {match: '^ import-module <script>', opens: true}
  - {match: '^ using module <script>', opens: true}
  - {match: '^ import-module -name? <module> !\|/|:'}
bases: ['class <word> : <modules>']
calls:
  - '[ <owner> ] :: <path> ('
  - '!after:[|:: <path> ('
  - '^ <path> !='
  - 'after:(|=|&|return|in <path> !='
  - 'after:PIPE <path>'
references: ['[ <path> ]']
explicit self: true
globals: function class enum
loaded together: true
docs inside: true
doc marks: '(?i)<#|#>|\.synopsis|(?ms)^[\s#]*\.(description|parameter|example|notes|inputs|outputs|link)\b.*'
test files: '*.Tests.ps1 *.tests.ps1'
test folders: Tests
