package modules

import (
	"path"

	"graph/graph"
)

// ThroughLinks gives the path that a file really has, if folders on its way are symbolic links.
func ThroughLinks(t Tree, filePath string) string {
	const maxLinks = 8
	for followed, folder := 0, path.Dir(filePath); folder != "." && folder != "/" && followed < maxLinks; {
		if len(t.Declaring(graph.FolderLinks, folder)) > 0 {
			filePath = path.Join(Setting(t, folder, graph.TargetSetting), filePath[len(folder):])
			folder, followed = filePath, followed+1
		}
		folder = path.Dir(folder)
	}
	return filePath
}
