# What clients tell their models of the server, and of each tool and resource.

server: >-
  A symbol graph of this repository, refreshed on every call. Ask it before you grep or read files:
  query_graph finds code from a question, get_node shows one symbol and its source, get_callers lists its uses,
  and get_impact says what a change can break and which tests to run.
  A symbol is a name, Type.method, path:name or path:line, and paths start at the project's root.
  Calls on receivers of unknown type are listed as possible: read those before you trust "no callers".

query_graph: >-
  Start here when you do not know the symbol. Finds the code that answers a question in plain words:
  the best symbols with file:line, the calls between them, and source.
get_node: >-
  One symbol or file: signature, documentation, members, what it calls and who calls it.
  With source, also its code, which saves reading the file.
get_callers: >-
  Every use of a symbol with its file:line: calls, also through interfaces and base methods, references, subtypes,
  and calls that may be to it. Use it in place of grep before a rename or a change of signature.
get_impact: >-
  What a change can break and which tests to run, each with the chain that explains it. Give targets before an edit.
  Give nothing after one, to check the uncommitted changes and find uses of what they removed.
shortest_path: "How one symbol reaches another: the chain of calls with their sites."
get_neighbors: >-
  The edges in and out of a symbol or file, optionally of one relation. Use it for callees, imports and subclasses.
graph_stats: >-
  Orientation in a new project: its size, languages, communities (modules) with their ids, and central symbols.
get_community: The main definitions and the files of one community (module). Ids come from graph_stats or get_node.
god_nodes: The most central production symbols, on which most else depends.

report: GRAPH_REPORT.md for the code as it is now
stats: Size, languages and communities
god-nodes: The most central symbols
surprises: Rare links between separate modules
audit: What the edges rest on
questions: Questions that the graph can answer
