lexers:
  - chroma: java
    strings: ['''(?:[^''\\\n]|\\.)*''']
    plain: '[^''/]+'
fold: true
sigils: '@'
operators: '=> == != ?.'
separators: '. ?.'
keywords: >-
  class interface enum public private protected global static final virtual abstract override transient testmethod
  webservice new return if else for while do try catch finally throw switch when extends implements instanceof
  select from where and or in
self: this
super: super
variables: ^@
terminator: ;
declarations:
  - {match: '!after:. class <name>', kind: class, end: braces}
  - {match: 'interface <name>', kind: interface, end: braces}
  - {match: 'enum <name>', kind: enum, end: braces}
  - {match: '^ trigger <name> on', kind: function, in: file, end: braces}
  - {match: '!after:new|. <type> []? <name> <params>', kind: function, in: class interface, end: braces}
  - {match: '!after:new|.|= <name> <params> next:{', kind: constructor, in: class, end: braces}
  - {match: 'after:map <', until: '>'}
bases: ['extends|implements <modules>']
locals: ['!after:. <type> <name> ;|=|,|)|:|{']
calls: ['<path> (']
references: ['<path> <word> ;|=|,|)|:|(|{', 'after:<|instanceof <path>']
globals: class interface enum
flags: {exported: public global webservice, private: private, test: '@istest testmethod @testsetup', entry: trigger}
annotation: '@'
doc marks: '@description'
test files: '*Test.cls *Tests.cls'
