package memory

import (
	"context"
	_ "embed"
	"maps"
	"path"
	"slices"
	"strings"

	"graph/graph"
	"graph/parse/nodelink"
	"graph/query"
	"graph/source/lazy"
	"graph/source/scan"
	"graph/source/unpack"
)

//go:embed words.txt
var wordLists lazy.Words

var isMedia = wordLists.Set("media")

// Pending lists the files that await a reading.
type Pending struct {
	// Changed have a reading that is stale, and Unread none. Gone have only the reading left.
	Changed query.List[string] `json:"changed"`
	Unread  query.List[string] `json:"unread"`
	Gone    query.List[string] `json:"gone"`
}

func needsReader(filePath string) bool {
	return isMedia(strings.ToLower(path.Ext(filePath))) || unpack.Handles(filePath)
}

// FindPending looks for the images, recordings and textless documents among the files that options choose.
func FindPending(ctx context.Context, g *graph.Graph, options scan.Options, limit int) (*Pending, error) {
	options.Reads, options.Kept = needsReader, nil
	listing, err := scan.Walk(ctx, options)
	if err != nil {
		return nil, err
	}
	var unread []string
	read := readSources(g, options.Root)
	changed, gone := staleSources(options.Root, read)
	for _, file := range listing.Files {
		if _, indexed := g.FileAt(file.Path); !indexed && read[file.Path] == nil && scan.Traits(file.Path, nil) == 0 {
			unread = append(unread, file.Path)
		}
	}
	return &Pending{query.First(changed, limit), query.First(unread, limit), query.First(gone, limit)}, nil
}

// readSources gives, for each file that has been read, the versions that were.
func readSources(g *graph.Graph, root string) map[string][]string {
	digests := map[string][]string{}
	for _, file := range g.Files() {
		if file.Language != graph.ReadingLanguage {
			continue
		}
		// The graph holds only readings that can be read.
		text, _ := query.FileText(root, file.Path)
		if fragment, err := nodelink.Decode(text); err == nil {
			for _, pin := range fragment.Sources {
				digests[pin.Target] = append(digests[pin.Target], pin.Digest)
			}
		}
	}
	return digests
}

// Text lists the files.
func (p *Pending) Text() string {
	var text strings.Builder
	p.Changed.Write(&text, "Stale: changed since they were read", query.Printable)
	p.Unread.Write(&text, "Not read yet", query.Printable)
	p.Gone.Write(&text, "Stale: gone since they were read", query.Printable)
	if text.Len() == 0 {
		return "No file awaits a reading."
	}
	return text.String()
}

// Status counts the stale notes and readings, in a line for each if there are any.
func Status(g *graph.Graph, root string) (lines []string) {
	if stale := List(g, Filter{Stale: true, Limit: 1}).Total; stale > 0 {
		lines = append(lines, query.Count(stale, "stale note")+": see 'graph notes --stale'")
	}
	if changed, gone := staleSources(root, readSources(g, root)); len(changed)+len(gone) > 0 {
		lines = append(lines, query.Count(len(changed)+len(gone), "stale reading")+": see 'graph ingest --pending'")
	}
	return lines
}

func staleSources(root string, read map[string][]string) (changed, gone []string) {
	for _, source := range slices.Sorted(maps.Keys(read)) {
		if now, err := query.PinFile(root, source); err != nil {
			gone = append(gone, source)
		} else if !slices.Contains(read[source], now.Digest) {
			changed = append(changed, source)
		}
	}
	return changed, gone
}
