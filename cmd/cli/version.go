package cli

import (
	"fmt"
	"runtime/debug"
	"strings"

	"graph/store"
)

// version is set by the release build. Other builds take theirs from the Go toolchain.
var version string

// Version is the release, or else the commit, or else, outside a clone, what tells this executable from others.
func Version() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return fmt.Sprintf("unreleased (build %016x)", store.Version)
}
