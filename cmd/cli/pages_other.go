//go:build !linux

package cli

// PreferHugePages does nothing where the system has no way to ask for them.
func PreferHugePages(string) {}
