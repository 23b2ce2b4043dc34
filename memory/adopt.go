package memory

import (
	"fmt"
	"path/filepath"
	"slices"

	"graph/graph"
	"graph/parse/nodelink"
	"graph/parse/reading"
	"graph/query"
)

// Adopt keeps, as a fragment, what a model added to graphify's graph. Notice is "" if there is nothing.
func Adopt(root, out string, theirs *nodelink.Graph) (notice string, err error) {
	r := &Reading{Graph: nodelink.Graph{Nodes: []nodelink.Node{}}}
	made, sources := map[string]bool{}, map[string]graph.Pin{}
	for i := range theirs.Nodes {
		n := &theirs.Nodes[i]
		if n.SourceFile != "" {
			n.SourceFile = fromRoot(root, n.SourceFile)
		}
		if !isModelMade(n) {
			continue
		}
		made[n.ID], n.Community, n.CommunityName = true, nil, ""
		r.Nodes = append(r.Nodes, *n)
		if _, pinned := sources[n.SourceFile]; !pinned {
			if pin, err := query.PinFile(root, n.SourceFile); err == nil {
				sources[n.SourceFile] = pin
			}
		}
	}
	ours := ourIDs(theirs, made)
	for _, e := range theirs.Edges {
		relation, inProse := nodelink.ProseRelation(e.Relation)
		wanted := made[e.Source] || made[e.Target] || inProse && relation >= graph.Cites
		if wanted && ours[e.Source] != "" && ours[e.Target] != "" {
			e.Source, e.Target, e.SourceFile = ours[e.Source], ours[e.Target], ""
			r.Edges = append(r.Edges, e)
		}
	}
	for _, h := range theirs.Hyperedges {
		for i, member := range h.Nodes {
			h.Nodes[i] = ours[member]
		}
		h.Nodes, h.SourceFile = slices.DeleteFunc(h.Nodes, func(id string) bool { return id == "" }), ""
		r.Hyperedges = append(r.Hyperedges, h)
	}
	if len(r.Nodes)+len(r.Edges)+len(r.Hyperedges) == 0 {
		return "", nil
	}
	r.Sources = sortedPins(sources)
	path, err := r.write(filepath.Join(out, reading.Folder), "graphify")
	return fmt.Sprintf("kept what a model added to graphify's graph (%s, %s) in %s",
		query.Count(len(r.Nodes)+len(r.Hyperedges), "node"), query.Count(len(r.Edges), "edge"), path), err
}

// isModelMade guesses from the file type if no origin is recorded. Rationale with a line came from a comment.
func isModelMade(n *nodelink.Node) bool {
	switch {
	case n.Kind != "":
		return false // one of ours
	case n.Origin != "":
		return n.Origin != "ast"
	case n.FileType == "rationale":
		return n.SourceLocation == nil || n.SourceLocation == ""
	}
	return n.FileType != "code"
}

// ourIDs gives the id that each of graphify's nodes has here, as far as its file, owner and label tell.
func ourIDs(theirs *nodelink.Graph, made map[string]bool) map[string]string {
	ids, byID, owners := map[string]string{}, map[string]*nodelink.Node{}, theirs.Owners()
	for i := range theirs.Nodes {
		byID[theirs.Nodes[i].ID] = &theirs.Nodes[i]
	}
	for id, n := range byID {
		switch owner := byID[owners[id]]; {
		case made[id]:
			ids[id] = id
		case n.SourceFile == "":
		case n.IsFile():
			ids[id] = n.SourceFile
		case owner != nil && !owner.IsFile() && n.FileType == "code":
			ids[id] = n.SourceFile + ":" + nodelink.BareName(owner.Label) + "." + nodelink.BareName(n.Label)
		default:
			ids[id] = n.SourceFile + ":" + nodelink.BareName(n.Label)
		}
	}
	return ids
}
