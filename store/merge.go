package store

import (
	"slices"

	"graph/graph"
)

const (
	// smallSegment is cheaper to copy than to keep opening.
	smallSegment = 1 << 20
	maxSegments  = 4
)

// chooseAbsorbed picks the segments that the new one takes over: the small, those no
// larger than twice what it holds already, the mostly dead, and any that would be one too many.
// Sizes so grow in steps, and a record is copied only a few times in its life.
func (d *Draft) chooseAbsorbed() (absorbed []*segment) {
	bySize := slices.Clone(d.base.segments)
	slices.SortFunc(bySize, func(a, b *segment) int { return a.Bytes - b.Bytes })
	bytes := int(d.bytes.Load())
	for i, segment := range bySize {
		mostlyDead := 2*d.ownedBy(segment) < segment.Owned
		if segment.Bytes <= max(smallSegment, 2*bytes) || mostlyDead || len(bySize)-i >= maxSegments {
			absorbed = append(absorbed, segment)
			bytes += segment.Bytes
		}
	}
	return absorbed
}

// ownedBy counts the entries of head.Owners that name a segment.
func (d *Draft) ownedBy(segment *segment) (count int) {
	for _, owners := range d.head.Owners {
		for _, owner := range owners {
			if owner == segment.ID {
				count++
			}
		}
	}
	return count
}

// absorb copies what a segment still owns of one stage into the new one.
func (d *Draft) absorb(stage stage, from *segment) {
	for table := range graph.TableCount {
		if stageOf(table) == stage {
			d.absorbTable(table, from)
		}
	}
	kinds := [stageCount][]recordKind{
		parsed: {nodesRecord, factsRecord}, linked: {linksRecord}, composed: {composedRecord},
	}[stage]
	for file, owner := range d.head.Owners[stage] {
		if owner != from.ID {
			continue
		}
		d.head.Owners[stage][file] = d.own.ID
		for _, kind := range kinds {
			if record, err := from.get(kind, uint32(file)); d.check(from, err) {
				d.put(kind, uint32(file), record)
			}
		}
	}
}

func (d *Draft) absorbTable(table graph.Table, from *segment) {
	var live []graph.Posting
	for number := range from.shards[table] {
		if shard, err := from.readShard(table, uint32(number)); d.check(from, err) {
			live = d.appendLive(live[:0], *shard, table, from)
			d.tables[table].add(live)
		}
	}
}
