package graph

import "slices"

// dropIdleKeys leaves out of each file's nodes the keys that nothing reads and that read nothing.
// A catalog of translations has thousands. A Graph still finds them by name.
func (d *Dense) dropIdleKeys(nodes [][]Node) {
	linked := map[NodeID]bool{}
	for _, file := range d.Files {
		for _, key := range file.Keys {
			if key.To != 0 && key.To != key.From {
				linked[key.From], linked[key.To] = true, true
			}
		}
	}
	for i, file := range d.Files {
		isIdle := func(n Node) bool { return n.Kind == SettingKey && !linked[NewNodeID(file.ID, n.Key)] }
		if file.Crossings == 0 || !slices.ContainsFunc(nodes[i], isIdle) {
			continue
		}
		var kept []Node
		moved := make([]uint32, len(nodes[i]))
		for at, n := range nodes[i] {
			if moved[at] = moved[n.Parent]; !isIdle(n) {
				moved[at], n.Parent = uint32(len(kept)), moved[n.Parent]
				kept = append(kept, n)
			}
		}
		nodes[i] = kept
	}
}
