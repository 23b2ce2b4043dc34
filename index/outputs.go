package index

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/zeebo/xxh3"

	"graph/community"
	"graph/graph"
	"graph/graph/routes"
	"graph/index/output"
	"graph/query"
	"graph/report"
	"graph/store"
)

// outputs is all that the output files are made from. It no longer needs the store.
type outputs struct {
	dense      *graph.Dense
	clustering *graph.Clustering
	saved      *community.Saved
	options    report.Options
	// state is the outputState that they reflect.
	state   uint64
	notices []string
}

// cluster loads the whole graph of a view and finds its communities, starting from those in the output folder.
func (p Project) cluster(v view, options Options) (*outputs, error) {
	o := &outputs{state: p.outputState(v.Manifest()), dense: graph.NewDense(routes.With(v))}
	if err := v.Err(); err != nil {
		return nil, err
	}
	previous, err := community.Load(os.DirFS(p.Out))
	if err != nil {
		o.notices = append(o.notices, err.Error())
	}
	o.clustering, o.saved = community.Cluster(o.dense, previous, community.Options{Resolution: options.Resolution, Afresh: options.Recluster})
	// What the walk skips depends on untracked files, so only rejections may show in outputs.
	o.options = report.Options{SourceRoot: p.SourceRoot(), Skipped: map[string]int{}}
	for _, skip := range v.Manifest().Rejected {
		o.options.Skipped[skip.Reason]++
	}
	return o, nil
}

func (p Project) clusterDraft(draft *store.Draft, options Options) (*outputs, error) {
	o, err := p.cluster(draft, options)
	if err == nil {
		draft.SetClustering(o.clustering)
		draft.Manifest().Clustered = true
	}
	return o, err
}

func (o *outputs) write(folder *output.Folder, options Options) error {
	o.options.NoViz = options.NoViz
	o.chooseJSON(folder)
	if err := folder.Write(community.SavedFile, o.saved.Write); err != nil {
		return err
	}
	if err := report.Write(folder, o.dense, o.clustering, o.options); err != nil {
		return err
	}
	return folder.PruneWiki()
}

// maxJSONNodes is the size past which graph.json, at a gigabyte or so, is written only on request. Tests lower it.
var maxJSONNodes = 1_000_000

// chooseJSON makes no huge graph.json, but keeps an existing one current: whatever reads it could not tell that it is stale.
func (o *outputs) chooseJSON(folder *output.Folder) {
	if len(o.dense.Nodes) <= maxJSONNodes {
		return
	}
	notice := "%s is slow to keep current above %s; if nothing reads it, delete it and it stays away"
	if o.options.NoJSON = folder.Lacks(report.JSONFile); o.options.NoJSON {
		notice = "%s is left out above %s; 'graph export json' writes it, and updates then keep it current"
	}
	o.notices = append(o.notices, fmt.Sprintf(notice, report.JSONFile, query.Count(maxJSONNodes, "node")))
}

// ledgerHolds reports whether the outputs were written from this state, and have not been touched since.
func (p Project) ledgerHolds(m *store.Manifest, noViz bool) bool {
	ledger := output.ReadLedger(p.Out)
	return m.Clustered && ledger.State == p.outputState(m) && (noViz || ledger.Has(report.PageFile)) && ledger.Intact(p.Out)
}

// outputState sums up what the outputs depend on, in any order of FileIDs.
func (p Project) outputState(m *store.Manifest) uint64 {
	labels, _ := os.ReadFile(filepath.Join(p.Out, community.LabelsFile))
	state := xxh3.HashSeed(labels, xxh3.HashStringSeed(p.SourceRoot(), store.Version))
	for id := range m.Files {
		if path := m.Files[id].Path; path != "" {
			state += xxh3.HashString(path) * (m.Hashes[id] | 1)
		}
	}
	for _, skip := range m.Rejected {
		state += xxh3.HashString(skip.Reason)
	}
	return state
}
