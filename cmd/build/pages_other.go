//go:build !linux

package build

func preferHugePages(string) {}
