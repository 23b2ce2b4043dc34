lexers:
  - chroma: perl
    comments: ['^=[a-zA-Z].*?(\n=cut\b[^\n]*|\z)', '^__(END|DATA)__\b.*']
    strings:
      - '<<~?(?:"([^"\n]+)"|''([^''\n]+)''|([A-Za-z_]\w*))[^\n]*\n(?:.*?\n)??[ \t]*(?:\1|\2|\3)$'
      - '(?:tr|y|s)([/|#,!:''"])(?:\\.|(?!\1)[^\\])*\1(?:\\.|(?!\1)[^\\])*\1[a-z]*'
      - '(?:m|qr|qq|qw|q)([/|#,!:''"])(?:\\.|(?!\1)[^\\])*\1[a-z]*'
      - '(?:(?:s|tr)\s*(?<b>\{(?:\\.|[^\\{}]|(?<o>\{)|(?<-o>\}))*?(?(o)(?!))\})\s*|(?:m|qr|qq|qw|q)\s*)\{(?:\\.|[^\\{}]|(?<o>\{)|(?<-o>\}))*?(?(o)(?!))\}[a-z]*'
      - 'qw\s+(?:\([^)]*\)|/[^/]*/|\[[^\]]*\])'
      - '(?<=(?:[~(,=!&|{;?:]|\b(?:split|if|unless|and|or|not|grep|return|while))\s*)(?<!/)/(?![/=] )(?:\\.|[^\\/])*/[a-z]*'
    plain: '(?:\$#?[\w:]+|\$[#''"`/]|[@%&]\w+|->\w+|\{\w+\}|sub\s+\w+|\w+\s*=>|(?!(?:q[qwrx]?|[msy]|tr|__END__|__DATA__)\b)\w+|(?<!^)=|[^\w"''`#/<=])+|//?|<(?!<)'
sigils: $@%
operators: '-> => =~ == && ||'
qualifier: '::'
separators: ->
keywords: >-
  sub my our local if elsif else unless while until for foreach return package use no require and or not eq ne do eval
  shift defined ref die print push keys map grep join scalar exists delete
self: $self $class __PACKAGE__
super: SUPER
variables: ^[$@%]|^(strict|warnings|utf8|feature|lib|vars|constant|overload|parent|base|v\d+)$
terminator: ;
declarations:
  - {match: '^ package <module> !;', kind: class, end: braces}
  - {match: '^ package <module> ;', kind: class, end: rest}
  - {match: 'sub <text> !;', kind: function, end: braces}
  - {match: '^ use constant <name>', kind: constant, end: statement}
imports:
  - {match: '^ use parent|base -? norequire? ,? <modules>'}
  - {match: '^ use <module> ;', opens: true}
  - {match: '^ use <module> <names>'}
  - {match: 'require <module> !->'}
  - {match: 'require|do <script>', opens: true}
exports: ['@EXPORT = <names>']
bases: ['use parent|base -? norequire? ,? (? <modules>', '@ISA = (? <modules>', '^ extends|with (? <modules>']
calls: ['<path> (', 'after:&|-> <path>', '!after:{ <path> !=>|}']
listed only: true
bases need self: true
globals: class
test files: '*.t'
test folders: t xt
flags: {entry: DESTROY AUTOLOAD}
