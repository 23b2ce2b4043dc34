lexers:
  - chroma: systemverilog
    gaps: ['\\\n']
    comments: ['//.*']
    plain: '(?:[^"/\\`]|`"?)+|/(?!\*)'
sigils: $
operators: ':: <= == !='
separators: '. ::'
keywords: >-
  module endmodule interface endinterface package endpackage class endclass function endfunction task endtask begin
  end if else for foreach while repeat forever case casez casex endcase assign always always_ff always_comb
  always_latch initial generate endgenerate input output inout wire reg logic bit int parameter localparam typedef
  return automatic static virtual extern pure void assert assume cover property posedge negedge or and not unique
  priority default import modport wait disable iff fork join do extends
self: this
super: super
variables: ^\$
terminator: ;
declarations:
  - {match: '` define <name>', kind: macro, end: line}
  - {match: 'extern|pure|import|export ... function|task ... <name> next:(|;', as: prototype, end: statement}
  - {match: 'typedef interface? class'}
  - {match: 'module|macromodule|program automatic|static? <name>', kind: class, in: file, until: endmodule|endprogram}
  - {match: 'interface !class automatic? <name> ;|(|#|import', kind: interface, in: file, until: endinterface}
  - {match: 'package automatic? <module>', kind: namespace, in: file, until: endpackage}
  - {match: 'class automatic? <name>', kind: class, in: &scopes file namespace class interface, until: endclass}
  - {match: 'function|task ... <owner> :: <name> <params>? ;', kind: function, in: *scopes, until: &end endfunction|endtask}
  - {match: 'function|task ... <name> <params>? ;', kind: function, in: *scopes, until: *end}
  - {match: 'typedef ... <name> []* ;', kind: type, in: file namespace class interface function}
imports:
  - {match: '` include <file>', opens: true, reexports: true}
  - {match: 'after:import|, <module> :: *', opens: true}
bases: ['extends <modules>']
instances: ['^ <path> #? ()? <name> []? (', 'after:begin|else|generate <path> #? ()? <name> []? (']
calls: ['!after:. <path> (', '` !ifdef|ifndef|else|endif|include|define|timescale <path>']
references: ['after:input|output|inout <path> <word>', '^ <path> <word>']
globals: class interface namespace macro
test files: 'tb_* *_tb.*'
test folders: tb
